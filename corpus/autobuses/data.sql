CREATE TABLE lineas AS SELECT * FROM (VALUES
('L1','Valdecierzo','Puerto Almagre',64.5,'Regular'),('L2','Valdecierzo','Aeropuerto',28.0,'Exprés'),('L3','Montalbo del Río','Valdecierzo',47.2,'Regular'),('L4','Peñalara Baja','Montalbo del Río',35.8,'Rural'),
('L5','Puerto Almagre','Aeropuerto',81.3,'Exprés'),('L6','Valdecierzo','Santa Orosia',22.6,'Regular'),('L7','Santa Orosia','Fuenteazor',53.9,'Rural'),('L8','Valdecierzo','Lagunilla Alta',96.4,'Rural')) t(linea,origen,destino,km,servicio);
CREATE TABLE viajes AS WITH s AS (SELECT i,DATE '2024-01-01'+CASE WHEN i<3 THEN 530 ELSE (hash(md5(i::VARCHAR || 'd')) % 531)::INTEGER END d,'L'||(1+least((hash(md5(i::VARCHAR || 'l')) % 7)::INTEGER,(hash(md5(i::VARCHAR || 'll')) % 10)::INTEGER)) l,(hash(md5(i::VARCHAR || 'b')) % 9)::INTEGER b,(hash(md5(i::VARCHAR || 'n')) % 100)::INTEGER n FROM range(1900) t(i)),
u AS (SELECT *,[55,55,55,39,39,63,63,28,55][b+1] pl FROM s JOIN lineas ON linea=l),
v AS (SELECT *,(pl*(12+(hash(md5(i::VARCHAR || 'p')) % 95)::INTEGER)*CASE servicio WHEN 'Rural' THEN 0.55 ELSE 1 END/100)::INTEGER pa FROM u)
SELECT row_number() OVER (ORDER BY d,i)::INTEGER id_viaje,d+to_minutes(360+15*(hash(md5(i::VARCHAR || 'h')) % 64)::INTEGER) salida,linea,'BUS-'||(101+b) vehiculo,
['Ramón Escuer','Yolanda Pinzón','César Llontop','Begoña Arruti','Dimas Carreño','Núria Fontanet','Wilmer Ayala','Pilar Monzón'][(hash(md5(i::VARCHAR || 'c')) % 8)::INTEGER+1] conductor,pl plazas,pa pasajeros,
(pa*(1.1+km*0.075)*(0.8+(hash(md5(i::VARCHAR || 'r')) % 20)::INTEGER/100))::DECIMAL(8,2) recaudacion,
CASE WHEN n<9 THEN 10+(hash(md5(i::VARCHAR || 't')) % 70)::INTEGER WHEN (hash(md5(i::VARCHAR || 'z')) % 5)::INTEGER<2 THEN 0 ELSE 1+(hash(md5(i::VARCHAR || 't')) % 12)::INTEGER END retraso_min,
CASE WHEN (hash(md5(i::VARCHAR || 'f')) % 30)::INTEGER>0 THEN (km*(0.24+(hash(md5(i::VARCHAR || 'g')) % 12)::INTEGER/100))::DECIMAL(6,1) END litros_gasoil,
CASE WHEN n<4 THEN 'Atasco' WHEN n<6 THEN 'Avería' WHEN n<8 THEN 'Obras' WHEN n<9 THEN 'Pinchazo' END incidencia FROM v ORDER BY d,i;
