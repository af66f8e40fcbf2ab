CREATE MACRO h(i,salt,n) AS (hash(md5(salt||i))%n)::INT;
CREATE MACRO sk(i,salt,n) AS floor(pow(h(i,salt,10000)/10000.0,1.6)*n)::INT;
CREATE MACRO pk(i,salt,l) AS l[sk(i,salt,len(l))+1];
CREATE MACRO nom(i) AS ['Ana','Bruno','Celia','Darío','Elena','Félix','Gloria','Hugo','Inés','Jaime','Lucía','Mateo','Nuria'][i%13+1]||' '||['Arce','Beltrán','Cuesta','Duarte','Esteve','Ferrer','Galán','Huerta','Ibarra','Jurado','Lozano','Molina','Núñez','Olmo','Prieto','Rivas','Soler'][i%17+1];
CREATE TABLE gardens AS SELECT i+1 garden_id,['La Noria','El Bancal','Huerta Sol','Tres Pinos','La Acequia','El Semillero'][i+1] garden_name,['Centro','Ribera','Ensanche','Ribera','Centro','Ribera'][i+1] district,800+(i*730)%3100 area_m2 FROM range(6) t(i);
CREATE TABLE gardeners AS SELECT i+1 gardener_id,nom(i+40) AS name,2010+h(i,'y',14) joined_year,CASE WHEN i%7>0 THEN '6'||(10000000+h(i,'t',80000000)) END phone,sk(i,'g',5)+1 garden_id FROM range(48) t(i);
CREATE TABLE crops AS SELECT i+1 crop_id,['Tomato','Lettuce','Onion','Carrot','Pepper','Spinach','Garlic','Pumpkin','Potato','Leek','Radish','Chard'][i+1] crop_name,['Fruit','Leaf','Bulb','Root','Fruit','Leaf','Bulb','Fruit','Root','Bulb','Root','Leaf'][i+1] crop_type,[85,45,120,75,90,40,210,115,100,130,28,55][i+1] days_to_mature FROM range(12) t(i);
CREATE TABLE harvests AS SELECT i+1 harvest_id,sk(i,'a',43)+1 gardener_id,sk(i,'b',10)+1 crop_id,DATE '2023-01-01'+h(i,'d',895) harvest_date,(0.3+sk(i,'k',1800)/100.0)::DECIMAL(6,2) weight_kg FROM range(620) t(i);
