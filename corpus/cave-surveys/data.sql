CREATE MACRO h(i,salt,n) AS (hash(md5(salt||i))%n)::INT;
CREATE MACRO sk(i,salt,n) AS floor(pow(h(i,salt,10000)/10000.0,1.6)*n)::INT;
CREATE MACRO pk(i,salt,l) AS l[sk(i,salt,len(l))+1];
CREATE MACRO nom(i) AS ['Ana','Bruno','Celia','Darío','Elena','Félix','Gloria','Hugo','Inés','Jaime','Lucía','Mateo','Nuria'][i%13+1]||' '||['Arce','Beltrán','Cuesta','Duarte','Esteve','Ferrer','Galán','Huerta','Ibarra','Jurado','Lozano','Molina','Núñez','Olmo','Prieto','Rivas','Soler'][i%17+1];
CREATE TABLE caves AS SELECT i+1 cave_id,['Sima Honda','Cueva del Eco','Torca Fría','Sima del Cuervo','La Galería','Cueva Blanca','El Sumidero','Pozo Verde','Torca Larga','La Grieta','Cueva del Oso','Sima Negra'][i+1] cave_name,pk(i,'r',['Cantabria','Asturias','Navarra']) region,40+(i*137)%600 depth_m,300+(i*911)%5000 length_m FROM range(12) t(i);
CREATE TABLE clubs AS SELECT i+1 club_id,['Karst Norte','Los Topos','Abismo','Carburo','Vertical'][i+1] club_name,['Bilbao','Oviedo','Burgos','Bilbao','León'][i+1] town FROM range(5) t(i);
CREATE TABLE cavers AS SELECT i+1 caver_id,nom(i+20) full_name,1+(i*7)%37 years_experience,sk(i,'c',4)+1 club_id FROM range(36) t(i);
CREATE TABLE descents AS SELECT i+1 descent_id,sk(i,'a',10)+1 cave_id,sk(i,'b',32)+1 caver_id,DATE '2023-01-01'+h(i,'d',895) descent_date,2+sk(i,'h',16) duration_hours,pk(i,'p',['Mapping','Training','Photography','Sampling']) purpose FROM range(480) t(i);
