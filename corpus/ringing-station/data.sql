CREATE MACRO h(i,salt,n) AS (hash(md5(salt||i))%n)::INT;
CREATE MACRO sk(i,salt,n) AS floor(pow(h(i,salt,10000)/10000.0,1.6)*n)::INT;
CREATE MACRO pk(i,salt,l) AS l[sk(i,salt,len(l))+1];
CREATE MACRO nom(i) AS ['Ana','Bruno','Celia','Darío','Elena','Félix','Gloria','Hugo','Inés','Jaime','Lucía','Mateo','Nuria'][i%13+1]||' '||['Arce','Beltrán','Cuesta','Duarte','Esteve','Ferrer','Galán','Huerta','Ibarra','Jurado','Lozano','Molina','Núñez','Olmo','Prieto','Rivas','Soler'][i%17+1];
CREATE TABLE species AS SELECT i+1 species_id,['Robin','Blackcap','Blue Tit','Wren','Goldfinch','Great Tit','Chiffchaff','Blackbird','Greenfinch','Nightingale','Coal Tit','Kingfisher','Hoopoe','Wryneck'][i+1] species_name,['Woodland','Wetland','Scrub'][i%3+1] habitat,14+(i*5)%23 wingspan_cm FROM range(14) t(i);
CREATE TABLE stations AS SELECT i+1 station_id,['El Carrizal','Las Salinas','Monte Alto','La Vega','Río Chico','Los Olmos','Punta Gris'][i+1] station_name,['Huesca','Soria','Cuenca'][i%3+1] province,120+(i*370)%1100 altitude_m FROM range(7) t(i);
CREATE TABLE ringers AS SELECT i+1 ringer_id,nom(i) ringer_name,19+(i*7)%47 age,pk(i,'l',['Expert','Assistant','Trainee']) licence_level FROM range(40) t(i);
CREATE TABLE captures AS SELECT i+1 capture_id,sk(i,'s',12)+1 species_id,sk(i,'t',6)+1 station_id,sk(i,'r',36)+1 ringer_id,DATE '2023-01-01'+h(i,'d',895) capture_date,CASE WHEN h(i,'n',20)>0 THEN 8+h(i,'w',4000)/100.0 END weight_g FROM range(600) t(i);
