CREATE MACRO h(i,salt,n) AS (hash(salt||i)%n)::INT;
CREATE TABLE dim_tienda AS SELECT * FROM (VALUES
(1,'Preciados','Madrid','Centro','Calle',240),(2,'Diagonal','Barcelona','Este','Centro comercial',210),(3,'Colón','Valencia','Este','Calle',165),(4,'Sierpes','Sevilla','Sur','Calle',130),(5,'La Vaguada','Madrid','Centro','Centro comercial',185),(6,'Indautxu','Bilbao','Norte','Calle',120),(7,'Larios','Málaga','Sur','Calle',98),(8,'Las Rozas','Madrid','Centro','Outlet',310),(9,'Marineda','A Coruña','Norte','Centro comercial',142),(10,'Carrús','Elche','Este','Outlet',280),(11,'Uría','Oviedo','Norte','Calle',86),(12,'Recogidas','Granada','Sur','Calle',105)) t(tienda_key,nombre_tienda,ciudad,zona,formato,superficie_m2);
CREATE TABLE dim_articulo AS SELECT i+1 articulo_key,
['Zapatilla','Botín','Sandalia','Mocasín','Bota','Alpargata'][i%6+1]||' '||['Brisa','Duero','Altea','Nerja','Gredos','Triana','Sella'][i//6+1] modelo,
['Zapatillas','Botines','Sandalias','Mocasines','Botas','Alpargatas'][i%6+1] familia,
['Andarín','Pisaverde','Norteña','Calzia'][h(i,'ma',4)+1] marca,['Mujer','Mujer','Hombre','Hombre','Infantil'][h(i,'se',5)+1] seccion,
['Piel','Piel','Textil','Sintético','Ante'][h(i,'mt',5)+1] material,([49,79,35,65,105,22][i%6+1]+h(i,'pv',25)+0.95)::DECIMAL(8,2) pvp FROM range(42) t(i);
CREATE TABLE dim_vendedor AS SELECT i+1 vendedor_key,['Lucía','Iván','Nuria','Óscar','Marta','Raúl','Inés','Jorge','Ainhoa','Sergio','Paloma'][i%11+1]||' '||['Ferrer','Muñoz','Cano','Ibáñez','Soler','Prieto','Galán'][i%7+1] nombre_vendedor,CASE WHEN h(i,'j',3)=0 THEN 'Parcial' ELSE 'Completa' END jornada,DATE '2016-01-11'+h(i,'al',2500) fecha_alta FROM range(22) t(i);
CREATE TABLE fact_ventas AS WITH a AS (SELECT i,(i*0.72)::INT tk FROM range(2700) t(i)),
b AS (SELECT *,least(h(tk,'t',11),h(tk,'u',15))+1 ti,least(h(i,'a',39),h(i,'b',60))+1 ar,DATE '2023-01-02'+(tk*894//1943)::INT f,[1,1,1,1,1,1,2,2,3][h(i,'n',9)+1] n FROM a),
c AS (SELECT *,CASE WHEN month(f) IN (1,7) THEN [20,30,40,50][h(i,'d',4)+1] WHEN ti IN (8,10) THEN 25 ELSE [0,0,0,0,10][h(i,'d',5)+1] END dt FROM b)
SELECT i+1 linea_id,'T'||(100000+tk) ticket,f fecha,ti tienda_key,ar articulo_key,CASE WHEN h(tk,'z',25)=0 THEN NULL WHEN ti<=9 THEN ti+11*h(tk,'v',2) ELSE ti END vendedor_key,
CASE seccion WHEN 'Mujer' THEN 36 WHEN 'Hombre' THEN 40 ELSE 28 END+h(i,'s',4)+h(i,'r',3) talla,n pares,dt descuento_pct,(n*pvp*(100-dt)/100)::DECIMAL(10,2) importe_neto,(n*pvp*(0.38+h(ar,'co',14)/100))::DECIMAL(10,2) coste_total,['Tarjeta','Tarjeta','Tarjeta','Efectivo','Bizum'][h(tk,'fp',5)+1] forma_pago
FROM c JOIN dim_articulo ON articulo_key=ar ORDER BY i;
CREATE TABLE fact_objetivos AS SELECT make_date(2023+m::INT//12,m::INT%12+1,1) mes,k::INT tienda_key,(1250-k*95+h(m*20+k,'ob',8)*25)::INT objetivo_eur FROM range(30) a(m),range(1,12) b(k) ORDER BY 1,2;
