CREATE TABLE clients AS SELECT * FROM (VALUES
(1,'Brindlewick Logistics','Logistics','Australia','Sydney',30),(2,'Karrowan Foods','Food','Australia','Melbourne',14),
(3,'Tolvane Aged Care','Healthcare','Australia','Brisbane',30),(4,'Pellhaven Clinics','Healthcare','New Zealand','Auckland',45),
(5,'Ostrava Lane Hotels','Hospitality','Australia','Sydney',21),(6,'Quillmere Freight','Logistics','Singapore','Singapore',60),
(7,'Dunmarrow Builders','Construction','Australia','Perth',45),(8,'Café Lumière Group','Hospitality','New Zealand','Wellington',14),
(9,'Harnell & Voss','Finance','Singapore','Singapore',30),(10,'Wexcombe Dairy','Food','New Zealand','Auckland',30),
(11,'Stannick Civil','Construction','Australia','Melbourne',60),(12,'Yarrowby Mutual','Finance','Australia','Adelaide',NULL)
) t(client_id,client_name,industry,country,city,payment_terms_days);
CREATE TABLE workers AS SELECT worker_id,full_name,employment_type,joined::DATE joined_on,email FROM (VALUES
(1,'Priya Venkataram','Casual','2022-03-14','priya.v@example.com'),(2,'Callum Threlfall','Contractor','2021-08-02','callum.t@example.com'),
(3,'Inés Barrenechea','Casual','2023-01-23',NULL),(4,'Tane Whitiora','Part-time','2022-11-07','tane.w@example.org'),
(5,'Mei Lin Quek','Contractor','2020-05-18','meilin@example.org'),(6,'Dougal Fenwright','Casual','2023-06-05','dougal@example.com'),
(7,'Anjali Deshmane','Part-time','2023-09-11','anjali.d@example.net'),(8,'Zoë Harkaway','Casual','2021-02-15','zoe.h@example.com'),
(9,'Rohan Kulthe','Contractor','2022-07-25',NULL),(10,'Bridie Oakshott','Casual','2023-04-17','bridie@example.net'),
(11,'Mateo Urzúa','Casual','2023-10-30','mateo.u@example.com'),(12,'Farid Haddoun','Part-time','2022-01-10','farid@example.org'),
(13,'Sione Latukefa','Casual','2021-12-06','sione@example.com'),(14,'Greta Lindqvale','Contractor','2023-02-27','greta@example.net'),
(15,'Noor Rahmani','Casual','2023-11-20',NULL),(16,'Hamish Pellow','Part-time','2020-09-21','hamish@example.com'),
(17,'Thuy Dang Vo','Casual','2023-08-14','thuy@example.org'),(18,'Owen Marchbank','Casual','2022-05-09','owen@example.com'),
(19,'Kirra Moolane','Casual','2025-04-28','kirra@example.net'),(20,'Vikram Sethuraj','Contractor','2025-05-19',NULL),(21,'Elsie Tarrant','Part-time','2024-10-14','elsie@example.com')
) t(worker_id,full_name,employment_type,joined,email);
CREATE TABLE placements AS
WITH ro(k,job_title,pay) AS (VALUES (0,'Forklift Driver',34),(1,'Warehouse Picker',29),(2,'Registered Nurse',52),(3,'Enrolled Nurse',39),(4,'Chef',41),(5,'Payroll Officer',44),(6,'Site Labourer',36),(7,'Receptionist',30))
SELECT (500+i)::INT placement_id,(1+i%18)::INT worker_id,(1+hash(md5('cl'||i))%11)::INT client_id,job_title,
['Maxine Orrell','Devraj Pillai','Lachlan Byre','Sofía Quintero'][(1+hash(md5('rc'||i))%4)::INT] recruiter,
(pay+i*0.11)::DECIMAL(8,2) pay_rate,((pay+i*0.11)*(1.22+(hash(md5('m'||i))%35)/100.0))::DECIMAL(8,2) bill_rate
FROM range(40) t(i) JOIN ro ON k=(i%18)%8 ORDER BY i;
CREATE TABLE timesheets AS
WITH r AS (SELECT i,(500+hash(md5('pl'||i))%40)::INT placement_id,DATE '2024-01-01'+(hash(md5('dt'||i))%531)::INT work_date FROM range(1800) t(i) QUALIFY row_number() OVER (PARTITION BY (placement_id-500)%18,work_date ORDER BY i)=1)
SELECT (10000+row_number() OVER (ORDER BY work_date,i))::INT timesheet_id,placement_id,work_date,
['Day','Day','Day','Evening','Night'][(1+hash(md5('sh'||i))%5)::INT] shift,
(4+(hash(md5('h'||i))%25)*0.25)::DECIMAL(5,2) AS hours,
CASE WHEN work_date>DATE '2025-05-25' AND hash(md5('s'||i))%2=0 THEN 'Pending' WHEN hash(md5('s'||i))%29=0 THEN 'Rejected' WHEN hash(md5('s'||i))%41=1 THEN 'Pending' ELSE 'Approved' END status,
CASE WHEN hash(md5('e'||i))%6=0 THEN (5+(hash(md5('x'||i))%9000)/100.0)::DECIMAL(8,2) END expenses
FROM r ORDER BY 1;
