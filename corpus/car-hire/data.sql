CREATE TABLE branches AS SELECT * FROM (VALUES (1,'Leeds Central','North'),(2,'Manchester Airport','North'),(3,'Bristol Harbour','South'),(4,'Gatwick Airport','South'),(5,'Inverness','Scotland'),(6,'Glasgow Riverside','Scotland')) t(branch_id,branch_name,region);
CREATE TABLE vehicles AS SELECT (i+1)::INT AS vehicle_id,'KV'||(21+i%3)||' '||chr((65+i%23)::INT)||chr((75+i//23)::INT)||'R' AS registration,
['Orvel Pip','Tarn Breeze','Orvel Meridian','Halden Ridge','Tarn Hauler','Halden Regent','Veska Ion'][i%7+1] AS model,
['Economy','Economy','Estate','SUV','Van','Luxury','Compact'][i%7+1] AS category,
['Petrol','Hybrid','Diesel','Hybrid','Diesel','Petrol','Electric'][i%7+1] AS fuel,
CASE WHEN i%7=6 OR hash('g'||i)%5<2 THEN 'Automatic' ELSE 'Manual' END AS gearbox,(2021+i%3)::INT AS model_year,
([29,33,47,64,58,112,41][i%7+1]+2*(i%3))::DECIMAL(8,2) AS daily_rate FROM range(46) t(i);
CREATE TABLE customers AS SELECT (i+1)::INT AS customer_id,
['Imogen','Callum','Siân','Desmond','Priya','Rupert','Noémie','Tobias','Freya','Mateo'][i%10+1]||' '||['Ashgrove','Penhallow','Thackray','Okonedo','Brindle','Farquhar','Lindqvist','Marlowe','Quennell','Dunmore','Hesketh','Voss','Garrity','Winslade'][i//10+1] AS customer_name,
['United Kingdom','United Kingdom','United Kingdom','United Kingdom','Germany','Spain','France','United States','Ireland'][(hash('c'||i)%9)::INT+1] AS country,
CASE WHEN hash('t'||i)%4=0 THEN 'Corporate' ELSE 'Leisure' END AS account_type FROM range(140) t(i);
CREATE TABLE rentals AS WITH a AS (SELECT i,DATE '2023-09-01'+(i*653//1500)::INT AS pickup_date,(1+hash('n'||i)%6+CASE WHEN hash('z'||i)%9=0 THEN 7 ELSE 0 END)::INT AS days_booked,
(1+(i*17+i//43)%43)::INT AS vehicle_id,(1+floor(133*pow((hash('u'||i)%10000)/10000.0,1.3)))::INT AS customer_id,[1,1,2,2,2,3,4,4,4,4,5,6][(hash('b'||i)%12)::INT+1] AS branch_id,
CASE WHEN hash('l'||i)%11=0 THEN (1+hash('k'||i)%3)::INT ELSE 0 END AS late FROM range(1500) t(i)),
b AS (SELECT *,pickup_date+days_booked+late AS back FROM a)
SELECT (5000+i)::INT AS rental_id,customer_id,vehicle_id,branch_id,pickup_date,days_booked,CASE WHEN back<=DATE '2025-06-14' THEN back END AS return_date,
CASE WHEN back<=DATE '2025-06-14' THEN (days_booked*(30+hash('m'||i)%110)+hash('w'||i)%25)::INT END AS miles_driven,
['Website','Website','Website','Phone','Walk-in','Broker','Broker'][(hash('h'||i)%7)::INT+1] AS channel,(days_booked*daily_rate+(hash('e'||i)%4000)/100.0)::DECIMAL(10,2) AS total_charge
FROM b JOIN vehicles USING(vehicle_id) ORDER BY i;
CREATE TABLE damage_claims AS SELECT row_number() OVER (ORDER BY rental_id)::INT AS claim_id,rental_id,return_date AS claim_date,
['Scratch','Scratch','Dent','Windscreen','Tyre','Interior'][(hash('y'||rental_id)%6)::INT+1] AS damage_type,(45+(hash('r'||rental_id)%85000)/100.0)::DECIMAL(10,2) AS repair_cost,
['Settled','Settled','Settled','Open','Disputed'][(hash('s'||rental_id)%5)::INT+1] AS status FROM rentals WHERE return_date IS NOT NULL AND hash('dm'||rental_id)%13=0;
