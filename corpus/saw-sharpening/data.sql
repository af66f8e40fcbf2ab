CREATE MACRO h(i,salt,n) AS (hash(salt||i)%n)::INT;
CREATE MACRO sk(i,salt,n) AS floor(n*pow(h(i,salt,10000)/10000.0,1.6))::INT+1;
CREATE TABLE workshop_jobs AS
WITH a AS (SELECT i, DATE '2023-01-03'+(i*893//2100)::INT d0, sk(i,'c',20) c, sk(i,'t',7) t, 1+h(i,'n',3)*h(i,'n2',5)+h(i,'n3',2) n, h(i,'r',8)=0 rush FROM range(2100) r(i)),
b AS (SELECT *, d0-greatest(isodow(d0)-5,0)::INT d FROM a),
e AS (SELECT *, d+CASE WHEN rush THEN 2 ELSE 7 END p0, d+CASE WHEN rush THEN 1+h(i,'l',3) ELSE 3+h(i,'l',5)+CASE WHEN h(i,'ll',9)=0 THEN h(i,'lx',14) ELSE 0 END END f0,
 CASE WHEN t IN (1,2) AND h(i,'tp',4)=0 THEN 'Retip' WHEN t=2 AND h(i,'w',4)=0 THEN 'Weld repair' WHEN t IN (1,2) AND h(i,'te',7)=0 THEN 'Tension and level' ELSE 'Regrind' END s FROM b),
f AS (SELECT *, p0+CASE WHEN isodow(p0)>5 THEN 2 ELSE 0 END p, f0+CASE WHEN isodow(f0)>5 THEN 8-isodow(f0)::INT ELSE 0 END fin FROM e),
g AS (SELECT *, CASE WHEN h(i,'sc',28)=0 THEN 'Scrapped' WHEN fin>DATE '2025-06-13' THEN 'In progress' WHEN d>DATE '2025-03-15' AND h(i,'oh',14)=0 THEN 'On hold' ELSE 'Completed' END st FROM f)
SELECT 'J'||(40001+i) AS "Job Number", d AS "Date Received", p AS "Date Promised", CASE WHEN st='Completed' THEN fin END AS "Date Finished",
 ['Teme Valley Sawmill','Harcourt Joinery','Pugh & Daughters Timber','Marches Print Finishing','Oakhanger Kitchens','Bevan Pallets','Corvedale Fencing','Lydbury Staircases','Wrekin Shopfitters','Clun Forest Sawmill','Ashdown Cabinet Works','Severnside Packaging','Tranter Joinery','Hopton Oak Frames','Redlake Tree Care','Mortimer Bindery','Onny Boatbuilders','Stretton College','Gittins Flooring','Longmynd Doors'][c] AS "Customer",
 ['Sawmill','Joinery','Sawmill','Print and packaging','Furniture','Pallets and fencing','Pallets and fencing','Joinery','Furniture','Sawmill','Furniture','Print and packaging','Joinery','Construction','Forestry','Print and packaging','Joinery','Education','Construction','Joinery'][c] AS "Sector",
 ['Ludlow','Shrewsbury','Hereford','Telford','Shrewsbury','Leominster','Ludlow','Craven Arms','Telford','Craven Arms','Hereford','Bridgnorth','Leominster','Ludlow','Knighton','Hereford','Bridgnorth','Shrewsbury','Telford','Craven Arms'][c] AS "Town",
 ['Circular saw blade','Bandsaw blade','Planer knife','Router cutter','Guillotine knife','Chipper knife','Drill bit'][t] AS "Tool Type",
 CASE WHEN h(i,'m',17)>0 THEN ['Carbide','HSS','Carbon steel','Stellite'][sk(i,'ma',4)] END AS "Material",
 s AS "Service", n AS "Pieces",
 CASE WHEN st<>'On hold' THEN ['Gareth Lloyd','Marta Nowak','Colin Preece','Imran Siddiq','Bethan Rees'][sk(i,'g',5)] END AS "Technician",
 CASE WHEN st='Completed' THEN n*([14,19,8,10,26,12,4][t]+h(i,'mi',7))+CASE WHEN s='Regrind' THEN 5 ELSE 25 END END AS "Bench Minutes",
 CASE WHEN st='Completed' THEN round(n*([16.5,21,8.4,11,34,14,4.5][t]+h(i,'pr',300)/100.0)*CASE WHEN s='Regrind' THEN 1 WHEN s='Retip' THEN 2.1 ELSE 1.5 END*CASE WHEN rush THEN 1.3 ELSE 1 END*(1+0.05*(year(d)-2023)),2)::DECIMAL(10,2) END AS "Amount Charged",
 CASE WHEN rush THEN 'Y' ELSE 'N' END AS "Rush", ['Van round','Counter','Courier'][sk(i,'dl',3)] AS "Return Method", st AS "Status",
 CASE WHEN st='Scrapped' THEN ['Cracked body','Worn below minimum size','Heat damage'][sk(i,'no',3)] WHEN h(i,'nt',9)=0 THEN ['Nail damage','Heavy resin build-up','Hit a nail, several teeth gone','Phone before return','Rust on arrival'][h(i,'nn',5)+1] END AS "Notes"
FROM g ORDER BY i;
