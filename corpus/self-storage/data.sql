CREATE MACRO h(i,salt,n) AS (hash(salt||i)%n)::INT;
CREATE TABLE unt AS WITH a AS (SELECT i,[1,2,2,3,3,3,4,5][h(i,'s',8)+1] s,h(i,'cc',5)<2 c FROM range(130) t(i))
SELECT chr((65+i%3)::INT)||(101+i//3) unt_no,['Airport Road','Midtown','Lakeview'][i%3+1] fac_nm,['5x5','5x10','10x10','10x15','10x20'][s] sz_cd,[25,50,100,150,200][s] sqft,CASE WHEN c THEN 'Y' ELSE 'N' END clim_ctl,[45,72,118,152,189][s]+c::INT*24+(i%3)*6 std_rt_usd FROM a;
CREATE TABLE lse AS WITH u AS (SELECT *,row_number() OVER(ORDER BY substr(unt_no,2),unt_no) r FROM unt),
a AS (SELECT *,DATE '2023-01-02'+h(r,'mi',420) mi FROM u WHERE r<=123),
b AS (SELECT *,CASE WHEN h(r,'out',10)<5 THEN mi+60+h(r,'len',330) END mo FROM a),
c AS (SELECT r,unt_no,std_rt_usd,mi,mo FROM b UNION ALL SELECT r+200,unt_no,std_rt_usd,mo+10+h(r,'gap',260),NULL FROM b WHERE mo IS NOT NULL AND h(r,'re',10)<8),
d AS (SELECT *,row_number() OVER(ORDER BY mi,r) n FROM c WHERE mi<'2025-06-14')
SELECT 5000+n lse_id,unt_no,['Darlene','Marcus','Yolanda','Pete','Shanice','Héctor','Joanne','Tyler','Mei','Russell','Bianca','Otis','Colleen'][n%13+1]||' '||['Whitaker','Okafor','Benavides','Stroud','Lindqvist','McAfee','Pham','Gentry','Rosales','Dombrowski','Tull','Abernathy','Kaplan','Yates','Fontaine','Briggs','Sato'][n%17+1] tnt_nm,mi mv_in_dt,mo mv_out_dt,std_rt_usd-[0,0,0,5,10,15][h(r,'di',6)+1] mo_rent_usd,CASE WHEN h(r,'ap',10)<6 THEN 'Y' ELSE 'N' END autopay_ind,['Website','Drive-by','Referral','Phone'][least(h(r,'ls',4),h(r,'l2',5))+1] lead_src FROM d ORDER BY 1;
CREATE TABLE ldgr AS WITH a AS (SELECT *,lse_id*100+m i,(mv_in_dt+to_months(m::INT))::DATE d FROM lse,range(30) t(m)),
b AS (SELECT * FROM a WHERE d<=coalesce(mv_out_dt,DATE '2025-06-14')),
c AS (SELECT i,lse_id,d,autopay_ind ap,'Rent' tp,mo_rent_usd amt FROM b UNION ALL SELECT i,lse_id,d+10,autopay_ind,'Late Fee',20 FROM b WHERE autopay_ind='N' AND h(i,'lf',5)=0 AND d<'2025-06-04' UNION ALL SELECT i,lse_id,d,autopay_ind,'Admin Fee',25 FROM b WHERE m=0 UNION ALL SELECT i,lse_id,d,autopay_ind,'Merchandise',9+h(i,'me',55) FROM b WHERE m=0 AND h(i,'m2',2)=0),
e AS (SELECT *,CASE WHEN ap='N' AND h(i,'un',100)<CASE WHEN d>'2025-03-31' THEN 35 ELSE 4 END THEN 0 ELSE amt END pd FROM c)
SELECT 900000+row_number() OVER(ORDER BY d,i,tp) txn_id,lse_id,d post_dt,tp chg_typ,amt::DECIMAL(8,2) amt_usd,pd::DECIMAL(8,2) pd_usd,CASE WHEN pd=0 THEN NULL WHEN ap='Y' THEN ['Card','Card','ACH'][h(lse_id,'pm',3)+1] ELSE ['Card','Cash','Check'][h(i,'pm',3)+1] END pmt_mthd FROM e ORDER BY 1;
