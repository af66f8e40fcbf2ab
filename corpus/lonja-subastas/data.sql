CREATE TABLE subastas AS WITH e(k,especie,grupo,base,kmax,arte) AS (VALUES
(0,'Merluza','Pescado blanco',6.2,320,'Palangre'),(1,'Rape negro','Pescado blanco',9.4,140,'Arrastre'),(2,'Rape blanco','Pescado blanco',8.1,150,'Arrastre'),
(3,'Lubina','Pescado blanco',17.5,45,'Palangre'),(4,'Sardina','Pescado azul',2.3,800,'Cerco'),(5,'Jurel','Pescado azul',1.4,950,'Cerco'),(6,'Caballa','Pescado azul',1.9,700,'Cerco'),
(7,'Bonito del norte','Pescado azul',5.6,420,'Palangre'),(8,'Pulpo','Cefalópodos',10.3,130,'Nasas'),(9,'Calamar','Cefalópodos',12.8,70,'Arrastre'),(10,'Cigala','Marisco',29.0,35,'Arrastre'),(11,'Nécora','Marisco',24.0,25,'Nasas')),
b(j,barco,puerto) AS (VALUES (0,'Nuevo Anduriña','Burela'),(1,'Virxe do Cantil','Burela'),(2,'Hermanos Louzao','Celeiro'),(3,'Mar de Brétema','Celeiro'),(4,'Punta Gaivota','Ribeira'),(5,'Nuevo Albor','Ribeira'),(6,'Siempre Carmiña','Avilés'),(7,'Itsas Lorea','Ondarroa'),(8,'Faro Ventoso','Burela')),
r AS (SELECT i,DATE '2024-01-01'+(hash('fd'||i)%531)::INT AS f,CASE WHEN hash('mz'||i)%8=0 THEN 0 ELSE hash('sp'||i)%12 END AS k,floor(9*pow((hash('ba'||i)%1000)/1000.0,1.2))::INT AS j FROM range(1900) t(i))
SELECT 'L'||(10000+row_number() OVER (ORDER BY f,i)) AS lote, f AS fecha_subasta, barco, puerto AS puerto_base, especie, grupo,
 CASE WHEN hash('ar'||i)%6=0 THEN 'Enmalle' ELSE arte END AS arte_pesca,
 ['Extra','Extra','Primera','Primera','Primera','Primera','Primera','Segunda','Segunda','Extra','Primera','Segunda',NULL][1+(hash('ca'||i)%13)::INT] AS calidad,
 (kmax*(0.08+(hash('kg'||i)%9973)/10800.0))::DECIMAL(8,1) AS kilos,
 (base*(0.85+(hash('ps'||i)%30)/100.0)*CASE WHEN month(f)=12 THEN 1.3 ELSE 1 END)::DECIMAL(8,2) AS precio_salida_kg,
 (precio_salida_kg*(0.72+(hash('pf'||i)%450)/1000.0))::DECIMAL(8,2) AS precio_final_kg,
 round(kilos*precio_final_kg,2)::DECIMAL(10,2) AS importe,
 ['Pescados Arnela','Pescados Arnela','Pescados Arnela','Pescados Touriñán','Pescados Touriñán','Conservas Maruxía','Conservas Maruxía','Frigoríficos Salgueiro','Frigoríficos Salgueiro','Supermercados Brisamar','Restaurante O Peirao Vello','Mariscos Doval'][1+(hash('cm'||i)%12)::INT] AS comprador
FROM r JOIN e USING(k) JOIN b USING(j) WHERE isodow(f)<7 AND NOT (j=8 AND f>DATE '2024-11-30') AND NOT (k=7 AND month(f) NOT BETWEEN 6 AND 10) ORDER BY 1;
