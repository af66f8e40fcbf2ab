CREATE TABLE bookings AS WITH s AS (SELECT i,DATE '2023-06-01'+(hash(md5(i::VARCHAR || 'd')) % 745)::INTEGER d,least((hash(md5(i::VARCHAR || 'c')) % 18)::INTEGER,(hash(md5(i::VARCHAR || 'cc')) % 22)::INTEGER) c,(hash(md5(i::VARCHAR || 'm')) % 6)::INTEGER m,20+(hash(md5(i::VARCHAR || 'g')) % 120)::INTEGER+CASE WHEN (hash(md5(i::VARCHAR || 'b')) % 9)::INTEGER=0 THEN (hash(md5(i::VARCHAR || 'gg')) % 260)::INTEGER ELSE 0 END g,(hash(md5(i::VARCHAR || 'x')) % 13)::INTEGER=0 x FROM range(900) t(i)),
u AS (SELECT *,([18.5,32,58,27,41,14][m+1]+(hash(md5(i::VARCHAR || 'p')) % 9)::INTEGER*0.75)::DECIMAL(7,2) p FROM s)
SELECT 'BK-'||(2000+i) "Booking Ref",d-(5+(hash(md5(i::VARCHAR || 'l')) % 120)::INTEGER) "Booked On",d "Event Date",
['Northvale Bank','Tamarack Law','Birchmount College','Lumière Studios','Kestrel Mining','Harbourline Insurance','Maplecroft Hospital','Oxbow Software','Redfern Realty','Côté & Fils','Pinehurst Arts Trust','Stonegate Motors','Willowby Events','Juniper Dental','Alderney Rowing Club','Foxglove Publishing','Granite Peak Gym','Larkspur College'][c+1] "Client",
['Conference','Conference','Staff Party','Gala','Product Launch','Training Day','Fundraiser'][(hash(md5(i::VARCHAR || 'e')) % 7)::INTEGER+1] "Event Type",
['Toronto','Toronto','Toronto','Ottawa','Ottawa','Hamilton','Kingston','Montréal'][(hash(md5(i::VARCHAR || 'v')) % 8)::INTEGER+1] "City",
['Cold Buffet','Hot Buffet','Plated Dinner','Canapés','Barbecue','Breakfast'][m+1] "Menu",
['Élise Gagnier','Tobias Renn','Priya Nandan','Marco Bellandi','Wren Okafor'][(hash(md5(i::VARCHAR || 'h')) % 5)::INTEGER+1] "Chef",
g "Guests",(g*(hash(md5(i::VARCHAR || 'w')) % 25)::INTEGER//100)::INTEGER "Vegetarian Meals",p "Price Per Head",(CASE WHEN x THEN 0 ELSE g*p END)::DECIMAL(10,2) "Total Billed",
(CASE WHEN x THEN 0 ELSE g*p*(0.26+(hash(md5(i::VARCHAR || 'f')) % 18)::INTEGER/100) END)::DECIMAL(10,2) "Food Cost",
CASE WHEN x THEN 'Cancelled' WHEN (hash(md5(i::VARCHAR || 'u')) % 100)::INTEGER<CASE WHEN d>DATE '2025-04-15' THEN 55 ELSE 4 END THEN 'Unpaid' ELSE 'Paid' END "Status",
CASE WHEN NOT x AND (hash(md5(i::VARCHAR || 'n')) % 5)::INTEGER>0 THEN [2,3,3,4,4,4,5,5,5,1][(hash(md5(i::VARCHAR || 'r')) % 10)::INTEGER+1] END "Rating" FROM u ORDER BY d,i;
