CREATE MACRO h(i,salt,n) AS (hash(salt||i||'.'||salt)%n)::INT;
CREATE MACRO sk(i,salt,n) AS least(h(i,salt,n),h(i,salt||'2',n+n//2));
CREATE TABLE task_tracker AS
WITH a AS (SELECT i, sk(i,'p',10)+1 p, 4+2*sk(i,'e',38) e, h(i,'k',16)+1 k FROM range(850) t(i)),
b AS (SELECT *, DATE '2024-01-08'+[250,120,330,0,200,380,60,300,20,420][p]+h(i,'sd',[310,400,240,220,340,190,260,250,150,150][p]) sd, 5+h(i,'du',40) du FROM a),
c AS (SELECT *, CASE WHEN sd>DATE '2025-06-13' THEN 'Not Started' WHEN h(i,'cx',22)=0 THEN 'Cancelled' WHEN sd+du+12>DATE '2025-06-13' OR sd>DATE '2025-01-01' AND h(i,'op',5)=0 THEN CASE WHEN h(i,'bl',4)=0 THEN 'Blocked' ELSE 'In Progress' END ELSE 'Done' END s FROM b),
d AS (SELECT *, CASE s WHEN 'Done' THEN 100 WHEN 'Not Started' THEN 0 WHEN 'Cancelled' THEN 5*h(i,'pc',6) ELSE 10+5*h(i,'pc',18) END pc FROM c)
SELECT 'TSK-'||(101+i) AS "Task ID",
 ['Website Relaunch','Warehouse Move','Payroll Migration','Brand Refresh','Loyalty App','Perth Store Fit-out','ISO Audit Prep','Graduate Program','Adelaide Store Fit-out','CRM Migration'][p] AS "Project Name",
 ['Draft brief','Review contract','Get vendor quotes','Run workshop','Prepare budget','Test rollout','Write training guide','Review risks','Collect requirements','Design mock-ups','Clean up data','Brief stakeholders','Deliver training','Get sign-off','Update documentation','Negotiate vendor terms'][k]||' - phase '||(1+h(i,'ph',4)) AS "Task Description",
 ['Marketing','Operations','People & Culture','Marketing','IT','Operations','Operations','People & Culture','Operations','IT'][p] AS "Owning Team",
 CASE WHEN h(i,'un',CASE WHEN s='Not Started' THEN 4 ELSE 60 END)>0 OR s='Done' THEN ['Sneha Kapoor','Tom Gallagher','Valentina Ruiz','Harish Nambiar','Georgia Flint','Diego Paredes','Aisha Qureshi','Liam Costello','Pranav Sethi','Maddie Zhou','Camila Duarte','Owen Radcliffe'][sk(i,'as',12)+1] END AS "Assigned To",
 ['Medium','High','Low','Critical'][sk(i,'pr',4)+1] AS "Priority", s AS "Status", sd AS "Start Date", sd+du AS "Due Date",
 CASE WHEN s='Done' THEN greatest(sd+1,sd+du+h(i,'lt',21)-12+CASE WHEN h(i,'vl',10)=0 THEN least(h(i,'vm',60),(DATE '2025-06-04'-(sd+du))::INT) ELSE 0 END) END AS "Completed On",
 pc AS "% Complete", e AS "Estimated Effort (hrs)", (round(e*pc/100.0*(65+h(i,'ah',85))/50)/2)::DECIMAL(6,1) AS "Actual Effort (hrs)",
 e*(90+5*h(i,'b',14)) AS "Budget (AUD)", round(e*(90+5*h(i,'b',14))*pc/100.0*(65+h(i,'ah',85)+h(i,'sp',21)-16)/100)::INT AS "Spent (AUD)"
FROM d ORDER BY i;
