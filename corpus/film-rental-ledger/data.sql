CREATE TABLE equipment AS SELECT * FROM (VALUES
('CAM-01','Orlan 6K Cinema Camera','Camera','Orlan',620,41000),('CAM-02','Orlan 4K Compact Camera','Camera','Orlan',340,17500),('CAM-03','Vexa High-Speed Camera','Camera','Vexa',980,72000),('CAM-04','Vexa 16mm Film Camera','Camera','Vexa',410,23000),
('LEN-01','Kessari Prime Lens Set','Lenses','Kessari',380,36000),('LEN-02','Kessari Anamorphic Lens Set','Lenses','Kessari',760,88000),('LEN-03','Orlan Zoom Lens','Lenses','Orlan',210,14200),
('LGT-01','Lumara LED Panel','Lighting','Lumara',85,3900),('LGT-02','Lumara LED Tube Kit','Lighting','Lumara',120,5200),('LGT-03','Brandt HMI Fresnel','Lighting','Brandt',260,12800),
('GRP-01','Brandt Dolly','Grip','Brandt',290,19500),('GRP-02','Brandt Jib Crane','Grip','Brandt',450,27000),('GRP-03','Vexa Gimbal','Grip','Vexa',175,7600),
('SND-01','Sonnel Boom Mic Kit','Sound','Sonnel',55,2100),('SND-02','Sonnel Wireless Mic Kit','Sound','Sonnel',95,4400),('SND-03','Sonnel Field Recorder','Sound','Sonnel',70,3100),
('GRP-04','Vexa Underwater Housing','Grip','Vexa',310,11900),('LGT-04','Lumara Balloon Light','Lighting','Lumara',395,16400)) t(item_code,item_name,department,brand,list_day_rate,replacement_value);
CREATE TABLE rental_log AS WITH n AS (SELECT *,row_number() OVER (ORDER BY item_code)-1 AS k FROM equipment WHERE item_code NOT IN ('GRP-04','LGT-04')),
c(j,client,country) AS (VALUES (0,'Paper Heron Films','United States'),(1,'Saltmarsh Pictures','United States'),(2,'Cine Colibrí','Mexico'),(3,'Northlight Owl Studios','Canada'),(4,'Tin Lantern Media','United States'),(5,'Producciones Zaguán','Spain'),(6,'Foxglove Lane Films','United Kingdom'),(7,'Kranich Bildwerk','Germany'),(8,'Río Manso Cine','Argentina'),(9,'Bramblewick Studios','Canada'),(10,'Dusty Comet Media','United States')),
r AS (SELECT i,hash('it'||i)%16 AS k,floor(11*pow((hash('cl'||i)%1000)/1000.0,1.4))::INT AS j,DATE '2023-06-01'+(hash('do'||i)%738)::INT AS d,1+(hash('dy'||i)%CASE WHEN hash('lg'||i)%6=0 THEN 24 ELSE 7 END)::INT AS dd FROM range(1200) t(i)),
s AS (SELECT *,least(dd,DATE '2025-06-14'-d) AS nd FROM r)
SELECT 'R-'||(3000+row_number() OVER (ORDER BY d,i)) AS rental_no, d AS checkout_date, d+nd::INT AS due_date,
 CASE WHEN d>DATE '2025-05-10' AND hash('ot'||i)%4=0 THEN NULL ELSE least(due_date+CASE WHEN hash('lt'||i)%7=0 THEN 1+(hash('l2'||i)%6)::INT ELSE 0 END,DATE '2025-06-14') END AS return_date,
 client, country AS client_country, ['Commercial','Commercial','Commercial','Feature film','Feature film','TV series','TV series','Documentary','Music video'][1+(hash('pt'||i)%9)::INT] AS production_type,
 item_code, nd::INT AS days_billed, [0,0,0,5,10,15,25][1+(hash('ds'||i)%7)::INT] AS discount_pct,
 (list_day_rate*nd*(100-discount_pct)/100.0)::DECIMAL(10,2) AS rental_amount,
 CASE WHEN return_date IS NOT NULL AND hash('dm'||i)%15=0 THEN (40+hash('d2'||i)%1900)::INT END AS damage_fee,
 NOT (return_date IS NULL OR hash('pd'||i)%100<CASE WHEN d>DATE '2025-03-01' THEN 30 ELSE 3 END) AS paid
FROM s JOIN n USING(k) JOIN c USING(j) WHERE NOT (j=10 AND d>DATE '2024-10-31') ORDER BY 1;
