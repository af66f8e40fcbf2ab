CREATE TABLE boats AS SELECT * FROM (VALUES
(1,'Salt Wren','Marguerite Ashdown','Sailboat',11.2,'Australia','A'),(2,'Second Wind','Terry Blaxcell','Sailboat',9.6,'Australia','A'),
(3,'Sea Thistle','Fiona Garrioch','Sailboat',13.4,'United Kingdom','B'),(4,'Doña Pilar','Joaquín Errázabal','Motor yacht',18.9,'Spain','C'),
(5,'Knot Guilty','Terry Blaxcell','Motor yacht',15.3,'Australia','C'),(6,'Blue Tamarind','Arvind Raghuram','Catamaran',14.1,'Australia','B'),
(7,'Belle Étoile','Margaux Delorne','Catamaran',12.8,'France','B'),(8,'Reel Therapy','Shane Dockerill','Fishing boat',7.9,'Australia','A'),
(9,'Kotare','Hemi Paraone','Sailboat',10.5,'New Zealand','A'),(10,'Sea Ember','Corvane Charters','Motor yacht',22.6,'Australia','C'),
(11,'Sea Lark','Corvane Charters','Catamaran',16.2,'Australia','C'),(12,'Nordlicht','Ulrike Bessmann','Sailboat',12.1,'Germany','B'),
(13,'Little Gannet','Shane Dockerill','Fishing boat',6.4,'Australia','D'),(14,'Southern Ruby','Wendy Colquist','Motor yacht',17.5,'New Zealand','C'),
(15,'Mako Moon','Corvane Charters','Fishing boat',10.9,'Australia','D'),(16,'Albatros Errante','Paulina Undurra','Sailboat',14.7,'Chile','D'),
(17,'Driftwood','Neville Strake','Sailboat',8.3,'Australia',NULL),(18,'Petrel Blue','Anika Sorrell','Catamaran',11.7,'New Zealand',NULL)
) t(boat_id,boat_name,owner,boat_type,length_m,flag,pontoon);
CREATE TABLE charges AS
WITH r AS (SELECT i,DATE '2023-07-01'+(hash(md5('d'||i))%715)::INT d,(1+hash(md5('b'||i))%16)::INT boat_id,
['Berth fee','Berth fee','Berth fee','Fuel','Fuel','Fuel','Electricity','Electricity','Water','Pump-out','Repairs','Haul-out'][(1+hash(md5('c'||i))%12)::INT] category,(hash(md5('u'||i))%10000)/10000.0 u FROM range(1500) t(i)),
s AS (SELECT *,CASE WHEN category='Fuel' THEN round(20+u*length_m*28)::INT END litres,
CASE WHEN hash(md5('np'||i))%14>0 THEN d+(hash(md5('pd'||i))%44)::INT END pd FROM r JOIN boats USING(boat_id) WHERE NOT (category='Haul-out' AND boat_id IN (2,8,11,13)))
SELECT 'INV-'||(3000+row_number() OVER (ORDER BY d,i)) invoice_no,d invoice_date,boat_id,category,litres,
(CASE category WHEN 'Fuel' THEN litres*(2.05+0.09*(year(d)-2023)) WHEN 'Berth fee' THEN length_m*(25+u*35) WHEN 'Electricity' THEN 18+u*120 WHEN 'Water' THEN 6+u*30 WHEN 'Pump-out' THEN 25+u*25 WHEN 'Repairs' THEN 120+u*u*3200 ELSE length_m*(40+u*30) END)::DECIMAL(10,2) amount,
d+30 due_date,CASE WHEN pd<=DATE '2025-06-14' THEN pd END paid_date,
CASE WHEN pd<=DATE '2025-06-14' THEN ['Card','Card','Bank transfer','Bank transfer','Direct debit','Cash'][(1+hash(md5('pm'||i))%6)::INT] END payment_method FROM s ORDER BY 1;
-- Dates must end by 2025-06-14: the newest invoices are due on receipt.
UPDATE charges SET due_date=invoice_date WHERE due_date>DATE '2025-06-14';
