CREATE MACRO h(i,salt,n) AS (hash(salt||i||'.'||salt)%n)::INT;
CREATE TABLE ventas AS
WITH a AS (SELECT i, DATE '2023-01-02'+floor(895*pow(h(i,'d',10000)/10000.0,0.88))::INT d, least(h(i,'p',28),h(i,'q',36))+1 p FROM range(2900) t(i)),
b AS (SELECT i, CASE WHEN isodow(d)<4 AND h(i,'w',4)=0 THEN d+(6-isodow(d))::INT ELSE d END d, p FROM a)
SELECT d AS fecha,
 ['Carne molida de res','Pechuga de pollo','Bistec de res','Chorizo parrillero','Chuleta de cerdo','Arrachera marinada','Muslo de pollo','Costilla de cerdo','Milanesa de res','Pollo entero','Costilla de res','Chorizo picante','Alitas de pollo','Lomo de cerdo','Carbón 3 kg','Tocino ahumado','Milanesa de pollo','Rib eye','Morcilla','Carne molida de cerdo','Chicharrón','Jamón de pierna','Hígado de res','Picaña','Chorizo verde','Manteca','Pierna de cordero','Pavo entero'][p]::VARCHAR AS producto,
 (1+least(h(i,'c',7),h(i,'e',7))+CASE WHEN h(i,'g',45)=0 THEN 6+h(i,'k',28) ELSE 0 END)::INT AS cantidad,
 (round([148,122,196,112,118,295,68,134,205,158,165,104,88,142,65,178,138,520,92,108,240,152,54,385,126,48,430,690][p]*[1,1.07,1.15][year(d)-2022]*CASE WHEN h(i,'o',12)=0 THEN 0.9 ELSE 1 END*2)/2)::DECIMAL(10,2) AS precio
FROM b WHERE (p<>28 OR month(d) IN (11,12)) AND (p<>23 OR d<DATE '2024-10-01') AND (p<>24 OR d>=DATE '2024-03-01') ORDER BY d,i;
