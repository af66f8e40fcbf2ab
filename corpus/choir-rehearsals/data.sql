CREATE MACRO h(i,salt,n) AS (hash(md5(salt||i))%n)::INT;
CREATE MACRO sk(i,salt,n) AS floor(pow(h(i,salt,10000)/10000.0,1.6)*n)::INT;
CREATE MACRO pk(i,salt,l) AS l[sk(i,salt,len(l))+1];
CREATE MACRO nom(i) AS ['Ana','Bruno','Celia','Darío','Elena','Félix','Gloria','Hugo','Inés','Jaime','Lucía','Mateo','Nuria'][i%13+1]||' '||['Arce','Beltrán','Cuesta','Duarte','Esteve','Ferrer','Galán','Huerta','Ibarra','Jurado','Lozano','Molina','Núñez','Olmo','Prieto','Rivas','Soler'][i%17+1];
CREATE TABLE choirs AS SELECT i+1 choir_id,['Voces del Sur','Coral Aurora','Orfeón Nuevo','Cantoría','Coral del Puerto','Eco Claro'][i+1] choir_name,['Cádiz','Lugo','Murcia','Cádiz','Vigo','Lugo'][i+1] city,1962+(i*23)%59 founded_year FROM range(6) t(i);
CREATE TABLE singers AS SELECT i+1 singer_id,nom(i) singer_name,pk(i,'v',['Soprano','Alto','Tenor','Bass']) voice,18+(i*11)%61 age,sk(i,'c',5)+1 choir_id FROM range(60) t(i);
CREATE TABLE pieces AS SELECT i+1 piece_id,['Alba','Nana del Mar','Gloria Breve','Rocío','Canto de Siega','Nana de Invierno','Lux','Habanera Azul','Vesper','Romance','Niebla','Aleluya'][i+1] title,['Irene Maro','Tomás Vidal','Olga Brandt','Irene Maro','Pau Serra'][i%5+1] composer,2+(i*5)%13 length_minutes FROM range(12) t(i);
CREATE TABLE rehearsals AS SELECT i+1 rehearsal_id,sk(i,'s',54)+1 singer_id,sk(i,'p',10)+1 piece_id,DATE '2023-01-01'+h(i,'d',895) rehearsal_date,CASE WHEN h(i,'n',15)>0 THEN 3+h(i,'w',8) END score FROM range(650) t(i);
