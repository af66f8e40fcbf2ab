CREATE MACRO h(i,salt,n) AS (hash(salt||i||'.'||salt)%n)::INT;
CREATE MACRO sk(i,salt,n) AS least(h(i,salt,n),h(i,salt||'2',n+n//2));
CREATE TABLE employee_master AS
WITH a AS (SELECT i, sk(i,'d',8)+1 d, sk(i,'g',5)+1 g, (i*7)%30 f, DATE '2025-06-10'-sk(i,'j',3300) j FROM range(720) t(i)),
b AS (SELECT *, CASE WHEN h(i,'x',100)<22 AND j<DATE '2024-12-01' THEN greatest(j+60,DATE '2023-01-05')+h(i,'xd',DATE '2025-06-13'-greatest(j+60,DATE '2023-01-05')) END x FROM a)
SELECT 'EMP'||(1000+row_number() OVER(ORDER BY j,i)) AS "Emp Code",
 ['Priya','Ananya','Divya','Kavya','Meera','Neha','Pooja','Shreya','Farah','Lakshmi','Harleen','Ritu','Arjun','Rahul','Vikram','Karthik','Imran','Suresh','Rohan','Aditya','Nikhil','Manoj','Gurpreet','Sandeep','Joseph','Tarun','Varun','Deepak','Abhishek','Naveen'][f+1]||' '||['Sharma','Iyer','Reddy','Nair','Patel','Khan','Banerjee','Kulkarni','Menon','Gupta','Singh','Das','Joshi','Pillai','Rao','Fernandes','Chatterjee','Desai','Bhat','Mishra','Shetty','Agarwal','Naidu','Thomas'][(i//30+i%30)%24+1] AS "Employee Name",
 CASE WHEN f<12 THEN 'F' ELSE 'M' END AS "Gender",
 ['Operations','Engineering','Sales','Customer Support','Marketing','Finance','Human Resources','Legal'][d] AS "Department",
 ['Associate','Senior Associate','Team Lead','Manager','Senior Manager'][g] AS "Designation",
 ['Bengaluru','Pune','Hyderabad','Chennai','Gurugram','Kochi'][sk(i,'l',6)+1] AS "Work Location",
 CASE WHEN g<3 AND h(i,'t',5)=0 THEN 'Contract' WHEN h(i,'t2',22)=0 THEN 'Part-time' ELSE 'Permanent' END AS "Employment Type",
 ['Sunita Raghavan','Ashok Hegde','Nandini Bose','Prakash Venkat','Zoya Merchant','Rajiv Malhotra','Geeta Kamath','Dinesh Saxena','Anil Chopra','Bhavna Trivedi','Mohan Krishnan'][CASE WHEN d<4 AND h(i,'m',3)=0 THEN d+8 ELSE d END] AS "Reporting Manager",
 j-(7700+g*750+h(i,'b',3300)) AS "Date of Birth", j AS "Date of Joining", x AS "Last Working Day",
 CASE WHEN x IS NULL THEN 'Active' ELSE 'Exited' END AS "Status",
 CASE WHEN x IS NOT NULL THEN ['Better offer','Relocation','Higher studies','Performance','Personal'][sk(i,'xr',5)+1] END AS "Exit Reason",
 round([4.5,7.5,12,19,29][g]*CASE WHEN d=2 THEN 1.35 ELSE 1 END*(750+h(i,'c',550))/1000,2)::DECIMAL(6,2) AS "Annual CTC (INR Lakh)",
 CASE WHEN j<DATE '2024-12-01' AND h(i,'nr',20)>0 THEN [1,2,2,3,3,3,3,3,4,4,4,5][h(i,'r',12)+1] END AS "Last Rating (1-5)",
 CASE WHEN x IS NULL THEN sk(i,'lv',46) ELSE 0 END AS "Leave Balance (Days)"
FROM b ORDER BY 1;
