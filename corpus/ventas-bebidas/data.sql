CREATE MACRO h(i,salt,n) AS (hash(salt||i)%n)::INT;
CREATE TABLE ventas AS
WITH a AS (SELECT i, least(h(i,'p',28),h(i,'q',36))+1 k, DATE '2023-01-02'+greatest(h(i,'d',895),h(i,'e',895)-350) f FROM range(2800) t(i)),
b AS (SELECT i,f,CASE WHEN k=27 AND year(f)=2025 THEN 28 WHEN k=28 AND year(f)<2025 THEN 27 WHEN k=26 AND year(f)=2023 THEN 2 ELSE k END k FROM a)
SELECT f AS fecha,
['Agua mineral 1,5 L','Cerveza rubia 33 cl','Refresco de cola 2 L','Agua con gas 50 cl','Cerveza tostada 33 cl','Zumo de naranja 1 L','Vino tinto crianza','Refresco de limón 2 L','Tónica 20 cl','Cerveza sin alcohol 33 cl','Vino blanco verdejo','Refresco de cola zero 2 L','Bebida energética','Agua garrafa 5 L','Zumo de piña 1 L','Cerveza artesana IPA','Té frío melocotón','Vermut rojo','Sidra natural','Vino rosado','Cava brut nature','Ginebra seca 70 cl','Ron añejo 70 cl','Vino tinto reserva','Horchata 1 L','Kombucha de jengibre','Licor de hierbas','Café frío latte'][k] AS producto,
(1+least(h(i,'c',24),h(i,'g',30))//(CASE WHEN k IN (21,22,23,24,27) THEN 3 ELSE 1 END)+CASE WHEN month(f) IN (6,7,8) THEN h(i,'v',7) ELSE 0 END+CASE WHEN h(i,'m',45)=0 THEN 24+h(i,'n',110) ELSE 0 END)::INT AS cantidad,
([0.62,0.89,1.95,0.78,1.15,2.35,7.9,1.7,0.95,0.92,5.6,1.98,1.55,1.85,2.1,2.9,1.3,8.4,3.45,4.5,9.75,16.9,19.5,14.2,2.2,3.1,11.3,1.8][k]*(1+0.05*(year(f)-2023))*[1,1,1,1,0.95,0.9,1.03][h(i,'o',7)+1])::DECIMAL(8,2) AS precio
FROM b ORDER BY f,i;
