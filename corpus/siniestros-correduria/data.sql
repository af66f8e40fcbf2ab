CREATE TABLE aseguradoras AS SELECT * FROM (VALUES ('C01','Mutua Albarán','España'),('C02','Seguros Peñaclara','España'),('C03','Nordhafen Versicherung','Alemania'),('C04','Valcerne Assurances','Francia'),('C05','Helvara Seguros','Suiza'),('C06','Lusomonte Seguros','Portugal')) t(COD_CIA,NOM_CIA,PAIS);
CREATE TABLE clientes AS SELECT 1000+i AS COD_CLI,
 CASE WHEN i<70 THEN ['Amparo','Íñigo','Rocío','Gonzalo','Begoña','Matías','Nuria','Fermín','Celia','Ramiro'][1+i%10]||' '||['Valdecasas','Urrutikoa','Montánchez','Sepúlveda','Carrizosa','Bermellón','Olabarri'][1+i%7]
 ELSE ['Talleres','Transportes','Panificadora','Construcciones','Clínica'][1+i%5]||' '||['Almenar','Riofrío','Sotoverde','Cañaveral'][1+i%4]||' S.L.' END AS NOM_CLI,
 CASE WHEN i<70 THEN 'Particular' ELSE 'Empresa' END AS TIP_CLI,
 ['Madrid','Madrid','Madrid','Sevilla','Sevilla','Málaga','Valencia','Valencia','Zaragoza','León','Cádiz'][1+(hash('pv'||i)%11)::INT] AS PROV,
 CASE WHEN hash('tf'||i)%9=0 THEN NULL ELSE '600-'||(100+i)||'-'||(100+hash('t2'||i)%900) END AS TELF FROM range(90) t(i);
CREATE TABLE polizas AS SELECT 'P-'||(20001+i) AS NUM_POL, 1000+(hash('cli'||i)%86)::INT AS COD_CLI,
 ['C01','C01','C01','C01','C02','C02','C02','C03','C03','C04','C05'][1+(hash('cia'||i)%11)::INT] AS COD_CIA,
 ['Auto','Auto','Auto','Hogar','Hogar','Hogar','Salud','Comercio'][1+(hash('ra'||i)%8)::INT] AS RAMO,
 DATE '2021-01-04'+(hash('al'||i)%1400)::INT AS FEC_ALTA,
 ((CASE RAMO WHEN 'Auto' THEN 520 WHEN 'Hogar' THEN 310 WHEN 'Salud' THEN 980 ELSE 1450 END)*(0.6+(hash('pm'||i)%9000)/7000.0))::DECIMAL(10,2) AS IMP_PRIMA_ANU,
 [10,12,15,18,20][1+(hash('co'||i)%5)::INT] AS PCT_COMIS FROM range(240) t(i);
CREATE TABLE siniestros AS WITH r AS (SELECT i,'P-'||(20001+hash('po'||i)%222) AS NUM_POL FROM range(720) t(i)),
 s AS (SELECT r.*,RAMO,greatest(FEC_ALTA,DATE '2023-01-01') a FROM r JOIN polizas USING(NUM_POL))
SELECT 'S-'||(70001+i) AS NUM_SIN, NUM_POL, a+(hash('oc'||i)%(DATE '2025-06-14'-a)::UBIGINT)::INT AS FEC_SIN,
 (CASE RAMO WHEN 'Auto' THEN ['Colisión','Colisión','Rotura de lunas','Robo','Granizo'] WHEN 'Salud' THEN ['Hospitalización','Urgencias','Urgencias','Cirugía','Urgencias'] ELSE ['Daños por agua','Daños por agua','Robo','Incendio','Daños eléctricos'] END)[1+(hash('cs'||i)%5)::INT] AS DES_CAUSA,
 CASE WHEN FEC_SIN>DATE '2025-04-20' OR hash('es'||i)%100<7 THEN 'Abierto' WHEN hash('es'||i)%100<21 THEN 'Rechazado' ELSE 'Cerrado' END AS ESTADO,
 ((120+pow((hash('im'||i)%10000)/10000.0,3)*5200)*CASE DES_CAUSA WHEN 'Incendio' THEN 4 WHEN 'Cirugía' THEN 2 WHEN 'Rotura de lunas' THEN 0.3 ELSE 1 END+(hash('ct'||i)%900)/100.0)::DECIMAL(10,2) AS IMP_RECL,
 (CASE WHEN ESTADO<>'Cerrado' THEN 0 WHEN hash('pg'||i)%3=0 THEN IMP_RECL ELSE IMP_RECL*(0.35+(hash('p2'||i)%60)/100.0) END)::DECIMAL(10,2) AS IMP_PAG,
 CASE WHEN ESTADO<>'Abierto' THEN least(FEC_SIN+4+(hash('ci'||i)%110)::INT,DATE '2025-06-13') END AS FEC_CIERRE,
 ['Lucía Ferreiro','Lucía Ferreiro','Lucía Ferreiro','Óscar Benavent','Óscar Benavent','Marta Quiroga','Marta Quiroga','Julián Escámez','Pilar Anduaga',NULL][1+(hash('tr'||i)%10)::INT] AS NOM_TRAMIT
FROM s ORDER BY i;
