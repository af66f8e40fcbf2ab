CREATE MACRO h(i,salt,n) AS (hash(salt||i||'.'||salt)%n)::INT;
CREATE MACRO sk(i,salt,n) AS least(h(i,salt,n),h(i,salt||'2',n+n//2));
CREATE TABLE opportunities AS
WITH a AS (SELECT i, DATE '2023-02-01'+floor(863*pow(i/1100.0,0.8))::INT d, sk(i,'a',168) ac, sk(i,'p',5)+1 p, 14+h(i,'cy',130) cy FROM range(1100) t(i)),
b AS (SELECT *, CASE WHEN d+cy>DATE '2025-06-13' OR d>DATE '2024-09-01' AND h(i,'st',7)=0 THEN sk(i,'o',4)+1 WHEN h(i,'w',100)<42 THEN 5 ELSE 6 END s FROM a)
SELECT 'OPP-'||(3001+i) AS "Deal ID",
 ['Banksia','Ironbark','Coral Coast','Redgum','Southern Cross','Kestrel','Bluestone','Wattle','Harbourline','Tallowood','Spinifex','Jarrah','Lyrebird','Saltbush','Brolga','Kurrajong','Opal Ridge','Mallee','Paperbark','Currawong','Sandpiper'][ac%21+1]||' '||['Logistics','Health','Mining','Retail Group','Constructions','College','Foods','Finance'][ac%8+1] AS "Account Name",
 ['Transport','Healthcare','Resources','Retail','Construction','Education','Manufacturing','Financial Services'][ac%8+1] AS "Industry",
 ['NSW','VIC','QLD','WA','SA','TAS'][sk(ac,'r',6)+1] AS "State",
 ['Lachlan Pryor','Bec Donnelly','Anjali Mehta','Hamish Tran','Kylie Papadakis','Darcy O''Neill','Mateo Rivas','Shaz Whitford','Callum Ng'][sk(i,'ow',9)+1] AS "Deal Owner",
 CASE WHEN h(i,'ns',18)>0 THEN ['Website','Referral','Outbound','Trade Show','Webinar','Partner'][sk(i,'ls',6)+1] END AS "Lead Source",
 ['Payroll Core','Rostering','Payroll Plus','Onboarding','Safety Training'][p] AS "Product Line",
 ['Discovery','Demo','Proposal','Negotiation','Closed Won','Closed Lost'][s] AS "Stage",
 ([22,14,48,9,12][p]*(30+sk(i,'v',2600)/10.0))::INT*10 AS "Deal Value (AUD)", [10,25,50,75,100,0][s] AS "Probability (%)",
 d AS "Created Date", d+cy-10+h(i,'ec',35) AS "Expected Close", CASE WHEN s>4 THEN d+cy END AS "Actual Close",
 CASE WHEN s=6 THEN ['Price','Went with competitor','No budget','No response','Missing feature'][sk(i,'lr',5)+1] END AS "Lost Reason",
 (CASE WHEN s>4 THEN d+cy ELSE greatest(d,DATE '2025-06-13'-sk(i,'la',90)) END)::TIMESTAMP+to_minutes(480+h(i,'lm',570)) AS "Last Activity At"
FROM b ORDER BY i;
