# Written by gen/import; docs/spec.md describes the notation.
- signature: vec(2,i16) <- vec(2,i16)
  attributes: nounwind
  names:
    all: mips.absq.s.ph
- signature: vec(4,i8) <- vec(4,i8)
  attributes: nounwind
  names:
    all: mips.absq.s.qb
- signature: i32 <- i32
  attributes: nounwind
  names:
    -8: mips.cfcmsa mips.rddsp
    all: mips.absq.s.w mips.bitrev
- signature: vec(16,i8) <- vec(16,i8) vec(16,i8)
  attributes: nounwind
  names:
    all: mips.add.a.b mips.adds.a.b mips.adds.s.b mips.adds.u.b mips.addv.b mips.and.v mips.asub.s.b mips.asub.u.b mips.ave.s.b
      mips.ave.u.b mips.aver.s.b mips.aver.u.b mips.bclr.b mips.bneg.b mips.bset.b mips.ceq.b mips.cle.s.b mips.cle.u.b
      mips.clt.s.b mips.clt.u.b mips.div.s.b mips.div.u.b mips.ilvev.b mips.ilvl.b mips.ilvod.b mips.ilvr.b mips.max.a.b
      mips.max.s.b mips.max.u.b mips.min.a.b mips.min.s.b mips.min.u.b mips.mod.s.b mips.mod.u.b mips.mulv.b mips.nor.v
      mips.or.v mips.pckev.b mips.pckod.b mips.sll.b mips.sra.b mips.srar.b mips.srl.b mips.srlr.b mips.subs.s.b mips.subs.u.b
      mips.subsus.u.b mips.subsuu.s.b mips.subv.b mips.xor.v
- signature: vec(2,i64) <- vec(2,i64) vec(2,i64)
  attributes: nounwind
  names:
    all: mips.add.a.d mips.adds.a.d mips.adds.s.d mips.adds.u.d mips.addv.d mips.asub.s.d mips.asub.u.d mips.ave.s.d mips.ave.u.d
      mips.aver.s.d mips.aver.u.d mips.bclr.d mips.bneg.d mips.bset.d mips.ceq.d mips.cle.s.d mips.cle.u.d mips.clt.s.d
      mips.clt.u.d mips.div.s.d mips.div.u.d mips.ilvev.d mips.ilvl.d mips.ilvod.d mips.ilvr.d mips.max.a.d mips.max.s.d
      mips.max.u.d mips.min.a.d mips.min.s.d mips.min.u.d mips.mod.s.d mips.mod.u.d mips.mulv.d mips.pckev.d mips.pckod.d
      mips.sll.d mips.sra.d mips.srar.d mips.srl.d mips.srlr.d mips.subs.s.d mips.subs.u.d mips.subsus.u.d mips.subsuu.s.d
      mips.subv.d
- signature: vec(8,i16) <- vec(8,i16) vec(8,i16)
  attributes: nounwind
  names:
    all: mips.add.a.h mips.adds.a.h mips.adds.s.h mips.adds.u.h mips.addv.h mips.asub.s.h mips.asub.u.h mips.ave.s.h mips.ave.u.h
      mips.aver.s.h mips.aver.u.h mips.bclr.h mips.bneg.h mips.bset.h mips.ceq.h mips.cle.s.h mips.cle.u.h mips.clt.s.h
      mips.clt.u.h mips.div.s.h mips.div.u.h mips.ilvev.h mips.ilvl.h mips.ilvod.h mips.ilvr.h mips.max.a.h mips.max.s.h
      mips.max.u.h mips.min.a.h mips.min.s.h mips.min.u.h mips.mod.s.h mips.mod.u.h mips.mul.q.h mips.mulr.q.h mips.mulv.h
      mips.pckev.h mips.pckod.h mips.sll.h mips.sra.h mips.srar.h mips.srl.h mips.srlr.h mips.subs.s.h mips.subs.u.h
      mips.subsus.u.h mips.subsuu.s.h mips.subv.h
- signature: vec(4,i32) <- vec(4,i32) vec(4,i32)
  attributes: nounwind
  names:
    all: mips.add.a.w mips.adds.a.w mips.adds.s.w mips.adds.u.w mips.addv.w mips.asub.s.w mips.asub.u.w mips.ave.s.w mips.ave.u.w
      mips.aver.s.w mips.aver.u.w mips.bclr.w mips.bneg.w mips.bset.w mips.ceq.w mips.cle.s.w mips.cle.u.w mips.clt.s.w
      mips.clt.u.w mips.div.s.w mips.div.u.w mips.ilvev.w mips.ilvl.w mips.ilvod.w mips.ilvr.w mips.max.a.w mips.max.s.w
      mips.max.u.w mips.min.a.w mips.min.s.w mips.min.u.w mips.mod.s.w mips.mod.u.w mips.mul.q.w mips.mulr.q.w mips.mulv.w
      mips.pckev.w mips.pckod.w mips.sll.w mips.sra.w mips.srar.w mips.srl.w mips.srlr.w mips.subs.s.w mips.subs.u.w
      mips.subsus.u.w mips.subsuu.s.w mips.subv.w
- signature: vec(2,i16) <- vec(2,i16) vec(2,i16)
  attributes: nounwind
  names:
    all: mips.addq.ph mips.addq.s.ph mips.addqh.ph mips.addqh.r.ph mips.addu.ph mips.addu.s.ph mips.mul.ph mips.mul.s.ph
      mips.mulq.rs.ph mips.mulq.s.ph mips.packrl.ph mips.pick.ph mips.subq.ph mips.subq.s.ph mips.subqh.ph mips.subqh.r.ph
      mips.subu.ph mips.subu.s.ph
- signature: i32 <- i32 i32
  attributes: nounwind
  names:
    all: mips.addq.s.w mips.addqh.r.w mips.addqh.w mips.addsc mips.addwc mips.insv mips.modsub mips.mulq.rs.w mips.mulq.s.w
      mips.shll.s.w mips.shra.r.w mips.subq.s.w mips.subqh.r.w mips.subqh.w
- signature: vec(4,i8) <- vec(4,i8) vec(4,i8)
  attributes: nounwind
  names:
    all: mips.addu.qb mips.addu.s.qb mips.adduh.qb mips.adduh.r.qb mips.pick.qb mips.subu.qb mips.subu.s.qb mips.subuh.qb
      mips.subuh.r.qb
- signature: vec(16,i8) <- vec(16,i8) i32
  attributes: nounwind
  names:
    -8: mips.addvi.b mips.andi.b mips.bclri.b mips.bnegi.b mips.bseti.b mips.ceqi.b mips.clei.s.b mips.clei.u.b mips.clti.s.b
      mips.clti.u.b mips.maxi.s.b mips.maxi.u.b mips.mini.s.b mips.mini.u.b mips.nori.b mips.ori.b mips.sat.s.b mips.sat.u.b
      mips.shf.b mips.slli.b mips.splati.b mips.srai.b mips.srari.b mips.srli.b mips.srlri.b mips.subvi.b mips.xori.b
    all: mips.splat.b
- signature: vec(16,i8) <- vec(16,i8) immarg(i32)
  attributes: nounwind
  names:
    9-: mips.addvi.b mips.andi.b mips.bclri.b mips.bnegi.b mips.bseti.b mips.ceqi.b mips.clei.s.b mips.clei.u.b mips.clti.s.b
      mips.clti.u.b mips.maxi.s.b mips.maxi.u.b mips.mini.s.b mips.mini.u.b mips.nori.b mips.ori.b mips.sat.s.b mips.sat.u.b
      mips.shf.b mips.slli.b mips.splati.b mips.srai.b mips.srari.b mips.srli.b mips.srlri.b mips.subvi.b mips.xori.b
- signature: vec(2,i64) <- vec(2,i64) i32
  attributes: nounwind
  names:
    -8: mips.addvi.d mips.bclri.d mips.bnegi.d mips.bseti.d mips.ceqi.d mips.clei.s.d mips.clei.u.d mips.clti.s.d mips.clti.u.d
      mips.maxi.s.d mips.maxi.u.d mips.mini.s.d mips.mini.u.d mips.sat.s.d mips.sat.u.d mips.slli.d mips.splati.d mips.srai.d
      mips.srari.d mips.srli.d mips.srlri.d mips.subvi.d
    all: mips.splat.d
- signature: vec(2,i64) <- vec(2,i64) immarg(i32)
  attributes: nounwind
  names:
    9-: mips.addvi.d mips.bclri.d mips.bnegi.d mips.bseti.d mips.ceqi.d mips.clei.s.d mips.clei.u.d mips.clti.s.d mips.clti.u.d
      mips.maxi.s.d mips.maxi.u.d mips.mini.s.d mips.mini.u.d mips.sat.s.d mips.sat.u.d mips.slli.d mips.splati.d mips.srai.d
      mips.srari.d mips.srli.d mips.srlri.d mips.subvi.d
- signature: vec(8,i16) <- vec(8,i16) i32
  attributes: nounwind
  names:
    -8: mips.addvi.h mips.bclri.h mips.bnegi.h mips.bseti.h mips.ceqi.h mips.clei.s.h mips.clei.u.h mips.clti.s.h mips.clti.u.h
      mips.maxi.s.h mips.maxi.u.h mips.mini.s.h mips.mini.u.h mips.sat.s.h mips.sat.u.h mips.shf.h mips.slli.h mips.splati.h
      mips.srai.h mips.srari.h mips.srli.h mips.srlri.h mips.subvi.h
    all: mips.splat.h
- signature: vec(8,i16) <- vec(8,i16) immarg(i32)
  attributes: nounwind
  names:
    9-: mips.addvi.h mips.bclri.h mips.bnegi.h mips.bseti.h mips.ceqi.h mips.clei.s.h mips.clei.u.h mips.clti.s.h mips.clti.u.h
      mips.maxi.s.h mips.maxi.u.h mips.mini.s.h mips.mini.u.h mips.sat.s.h mips.sat.u.h mips.shf.h mips.slli.h mips.splati.h
      mips.srai.h mips.srari.h mips.srli.h mips.srlri.h mips.subvi.h
- signature: vec(4,i32) <- vec(4,i32) i32
  attributes: nounwind
  names:
    -8: mips.addvi.w mips.bclri.w mips.bnegi.w mips.bseti.w mips.ceqi.w mips.clei.s.w mips.clei.u.w mips.clti.s.w mips.clti.u.w
      mips.maxi.s.w mips.maxi.u.w mips.mini.s.w mips.mini.u.w mips.sat.s.w mips.sat.u.w mips.shf.w mips.slli.w mips.splati.w
      mips.srai.w mips.srari.w mips.srli.w mips.srlri.w mips.subvi.w
    all: mips.splat.w
- signature: vec(4,i32) <- vec(4,i32) immarg(i32)
  attributes: nounwind
  names:
    9-: mips.addvi.w mips.bclri.w mips.bnegi.w mips.bseti.w mips.ceqi.w mips.clei.s.w mips.clei.u.w mips.clti.s.w mips.clti.u.w
      mips.maxi.s.w mips.maxi.u.w mips.mini.s.w mips.mini.u.w mips.sat.s.w mips.sat.u.w mips.shf.w mips.slli.w mips.splati.w
      mips.srai.w mips.srari.w mips.srli.w mips.srlri.w mips.subvi.w
- signature: i32 <- i32 i32 i32
  attributes: nounwind
  names:
    -8: mips.append mips.balign mips.prepend
    all: mips.lsa
- signature: i32 <- i32 i32 immarg(i32)
  attributes: nounwind
  names:
    9-: mips.append mips.balign mips.prepend
- signature: vec(16,i8) <- vec(16,i8) vec(16,i8) vec(16,i8)
  attributes: nounwind
  names:
    all: mips.binsl.b mips.binsr.b mips.bmnz.v mips.bmz.v mips.bsel.v mips.maddv.b mips.msubv.b mips.vshf.b
- signature: vec(2,i64) <- vec(2,i64) vec(2,i64) vec(2,i64)
  attributes: nounwind
  names:
    all: mips.binsl.d mips.binsr.d mips.maddv.d mips.msubv.d mips.vshf.d
- signature: vec(8,i16) <- vec(8,i16) vec(8,i16) vec(8,i16)
  attributes: nounwind
  names:
    all: mips.binsl.h mips.binsr.h mips.madd.q.h mips.maddr.q.h mips.maddv.h mips.msub.q.h mips.msubr.q.h mips.msubv.h
      mips.vshf.h
- signature: vec(4,i32) <- vec(4,i32) vec(4,i32) vec(4,i32)
  attributes: nounwind
  names:
    all: mips.binsl.w mips.binsr.w mips.madd.q.w mips.maddr.q.w mips.maddv.w mips.msub.q.w mips.msubr.q.w mips.msubv.w
      mips.vshf.w
- signature: vec(16,i8) <- vec(16,i8) vec(16,i8) i32
  attributes: nounwind
  names:
    -8: mips.binsli.b mips.binsri.b mips.bmnzi.b mips.bmzi.b mips.bseli.b mips.sldi.b
    all: mips.sld.b
- signature: vec(16,i8) <- vec(16,i8) vec(16,i8) immarg(i32)
  attributes: nounwind
  names:
    9-: mips.binsli.b mips.binsri.b mips.bmnzi.b mips.bmzi.b mips.bseli.b mips.sldi.b
- signature: vec(2,i64) <- vec(2,i64) vec(2,i64) i32
  attributes: nounwind
  names:
    -8: mips.binsli.d mips.binsri.d mips.sldi.d
    all: mips.sld.d
- signature: vec(2,i64) <- vec(2,i64) vec(2,i64) immarg(i32)
  attributes: nounwind
  names:
    9-: mips.binsli.d mips.binsri.d mips.sldi.d
- signature: vec(8,i16) <- vec(8,i16) vec(8,i16) i32
  attributes: nounwind
  names:
    -8: mips.binsli.h mips.binsri.h mips.sldi.h
    all: mips.sld.h
- signature: vec(8,i16) <- vec(8,i16) vec(8,i16) immarg(i32)
  attributes: nounwind
  names:
    9-: mips.binsli.h mips.binsri.h mips.sldi.h
- signature: vec(4,i32) <- vec(4,i32) vec(4,i32) i32
  attributes: nounwind
  names:
    -8: mips.binsli.w mips.binsri.w mips.sldi.w
    all: mips.sld.w
- signature: vec(4,i32) <- vec(4,i32) vec(4,i32) immarg(i32)
  attributes: nounwind
  names:
    9-: mips.binsli.w mips.binsri.w mips.sldi.w
- signature: i32 <- vec(16,i8)
  attributes: nounwind
  names:
    all: mips.bnz.b mips.bnz.v mips.bz.b mips.bz.v
- signature: i32 <- vec(2,i64)
  attributes: nounwind
  names:
    all: mips.bnz.d mips.bz.d
- signature: i32 <- vec(8,i16)
  attributes: nounwind
  names:
    all: mips.bnz.h mips.bz.h
- signature: i32 <- vec(4,i32)
  attributes: nounwind
  names:
    all: mips.bnz.w mips.bz.w
- signature: i32 <-
  attributes: nounwind
  names:
    all: mips.bposge32
- signature: i32 <- immarg(i32)
  attributes: nounwind
  names:
    9-: mips.cfcmsa mips.rddsp
- signature: void <- vec(2,i16) vec(2,i16)
  attributes: nounwind
  names:
    all: mips.cmp.eq.ph mips.cmp.le.ph mips.cmp.lt.ph
- signature: i32 <- vec(4,i8) vec(4,i8)
  attributes: nounwind
  names:
    all: mips.cmpgdu.eq.qb mips.cmpgdu.le.qb mips.cmpgdu.lt.qb mips.cmpgu.eq.qb mips.cmpgu.le.qb mips.cmpgu.lt.qb
- signature: void <- vec(4,i8) vec(4,i8)
  attributes: nounwind
  names:
    all: mips.cmpu.eq.qb mips.cmpu.le.qb mips.cmpu.lt.qb
- signature: i32 <- vec(16,i8) i32
  attributes: nounwind
  names:
    all: mips.copy.s.b mips.copy.u.b
- signature: i64 <- vec(2,i64) i32
  attributes: nounwind
  names:
    all: mips.copy.s.d mips.copy.u.d
- signature: i32 <- vec(8,i16) i32
  attributes: nounwind
  names:
    all: mips.copy.s.h mips.copy.u.h
- signature: i32 <- vec(4,i32) i32
  attributes: nounwind
  names:
    all: mips.copy.s.w mips.copy.u.w
- signature: void <- i32 i32
  attributes: nounwind
  names:
    -8: mips.ctcmsa mips.wrdsp
- signature: void <- immarg(i32) i32
  attributes: nounwind
  names:
    9-: mips.ctcmsa
- signature: i64 <- i64 i64 i32
  attributes: nounwind
  names:
    all: mips.dlsa
- signature: vec(2,i64) <- vec(4,i32) vec(4,i32)
  attributes: nounwind
  names:
    all: mips.dotp.s.d mips.dotp.u.d mips.hadd.s.d mips.hadd.u.d mips.hsub.s.d mips.hsub.u.d
- signature: vec(8,i16) <- vec(16,i8) vec(16,i8)
  attributes: nounwind
  names:
    all: mips.dotp.s.h mips.dotp.u.h mips.hadd.s.h mips.hadd.u.h mips.hsub.s.h mips.hsub.u.h
- signature: vec(4,i32) <- vec(8,i16) vec(8,i16)
  attributes: nounwind
  names:
    all: mips.dotp.s.w mips.dotp.u.w mips.hadd.s.w mips.hadd.u.w mips.hsub.s.w mips.hsub.u.w
- signature: i64 <- i64 vec(2,i16) vec(2,i16)
  attributes: nounwind
  names:
    all: mips.dpa.w.ph mips.dpaq.s.w.ph mips.dpaqx.s.w.ph mips.dpaqx.sa.w.ph mips.dpax.w.ph mips.dps.w.ph mips.dpsq.s.w.ph
      mips.dpsqx.s.w.ph mips.dpsqx.sa.w.ph mips.dpsx.w.ph mips.maq.s.w.phl mips.maq.s.w.phr mips.maq.sa.w.phl
      mips.maq.sa.w.phr mips.mulsa.w.ph mips.mulsaq.s.w.ph
- signature: vec(2,i64) <- vec(2,i64) vec(4,i32) vec(4,i32)
  attributes: nounwind
  names:
    all: mips.dpadd.s.d mips.dpadd.u.d mips.dpsub.s.d mips.dpsub.u.d
- signature: vec(8,i16) <- vec(8,i16) vec(16,i8) vec(16,i8)
  attributes: nounwind
  names:
    all: mips.dpadd.s.h mips.dpadd.u.h mips.dpsub.s.h mips.dpsub.u.h
- signature: vec(4,i32) <- vec(4,i32) vec(8,i16) vec(8,i16)
  attributes: nounwind
  names:
    all: mips.dpadd.s.w mips.dpadd.u.w mips.dpsub.s.w mips.dpsub.u.w
- signature: i64 <- i64 i32 i32
  attributes: nounwind
  names:
    all: mips.dpaq.sa.l.w mips.dpsq.sa.l.w mips.madd mips.maddu mips.msub mips.msubu
- signature: i64 <- i64 vec(4,i8) vec(4,i8)
  attributes: nounwind
  names:
    all: mips.dpau.h.qbl mips.dpau.h.qbr mips.dpsu.h.qbl mips.dpsu.h.qbr
- signature: i32 <- i64 i32
  attributes: nounwind
  names:
    all: mips.extp mips.extpdp mips.extr.r.w mips.extr.rs.w mips.extr.s.h mips.extr.w
- signature: vec(2,double) <- vec(2,double) vec(2,double)
  attributes: nounwind
  names:
    all: mips.fadd.d mips.fdiv.d mips.fmax.a.d mips.fmax.d mips.fmin.a.d mips.fmin.d mips.fmul.d mips.fsub.d
- signature: vec(4,float) <- vec(4,float) vec(4,float)
  attributes: nounwind
  names:
    all: mips.fadd.w mips.fdiv.w mips.fmax.a.w mips.fmax.w mips.fmin.a.w mips.fmin.w mips.fmul.w mips.fsub.w
- signature: vec(2,i64) <- vec(2,double) vec(2,double)
  attributes: nounwind
  names:
    all: mips.fcaf.d mips.fceq.d mips.fcle.d mips.fclt.d mips.fcne.d mips.fcor.d mips.fcueq.d mips.fcule.d mips.fcult.d
      mips.fcun.d mips.fcune.d mips.fsaf.d mips.fseq.d mips.fsle.d mips.fslt.d mips.fsne.d mips.fsor.d mips.fsueq.d
      mips.fsule.d mips.fsult.d mips.fsun.d mips.fsune.d
- signature: vec(4,i32) <- vec(4,float) vec(4,float)
  attributes: nounwind
  names:
    all: mips.fcaf.w mips.fceq.w mips.fcle.w mips.fclt.w mips.fcne.w mips.fcor.w mips.fcueq.w mips.fcule.w mips.fcult.w
      mips.fcun.w mips.fcune.w mips.fsaf.w mips.fseq.w mips.fsle.w mips.fslt.w mips.fsne.w mips.fsor.w mips.fsueq.w
      mips.fsule.w mips.fsult.w mips.fsun.w mips.fsune.w
- signature: vec(2,i64) <- vec(2,double)
  attributes: nounwind
  names:
    all: mips.fclass.d mips.ftint.s.d mips.ftint.u.d mips.ftrunc.s.d mips.ftrunc.u.d
- signature: vec(4,i32) <- vec(4,float)
  attributes: nounwind
  names:
    all: mips.fclass.w mips.ftint.s.w mips.ftint.u.w mips.ftrunc.s.w mips.ftrunc.u.w
- signature: vec(8,half) <- vec(4,float) vec(4,float)
  attributes: nounwind
  names:
    all: mips.fexdo.h
- signature: vec(4,float) <- vec(2,double) vec(2,double)
  attributes: nounwind
  names:
    all: mips.fexdo.w
- signature: vec(2,double) <- vec(2,double) vec(2,i64)
  attributes: nounwind
  names:
    all: mips.fexp2.d
- signature: vec(4,float) <- vec(4,float) vec(4,i32)
  attributes: nounwind
  names:
    all: mips.fexp2.w
- signature: vec(2,double) <- vec(4,float)
  attributes: nounwind
  names:
    all: mips.fexupl.d mips.fexupr.d
- signature: vec(4,float) <- vec(8,half)
  attributes: nounwind
  names:
    all: mips.fexupl.w mips.fexupr.w
- signature: vec(2,double) <- vec(2,i64)
  attributes: nounwind
  names:
    all: mips.ffint.s.d mips.ffint.u.d
- signature: vec(4,float) <- vec(4,i32)
  attributes: nounwind
  names:
    all: mips.ffint.s.w mips.ffint.u.w
- signature: vec(2,double) <- vec(4,i32)
  attributes: nounwind
  names:
    all: mips.ffql.d mips.ffqr.d
- signature: vec(4,float) <- vec(8,i16)
  attributes: nounwind
  names:
    all: mips.ffql.w mips.ffqr.w
- signature: vec(16,i8) <- i32
  attributes: nounwind
  names:
    -8: mips.ldi.b
    all: mips.fill.b
- signature: vec(2,i64) <- i64
  attributes: nounwind
  names:
    all: mips.fill.d
- signature: vec(8,i16) <- i32
  attributes: nounwind
  names:
    -8: mips.ldi.h
    all: mips.fill.h
- signature: vec(4,i32) <- i32
  attributes: nounwind
  names:
    -8: mips.ldi.w
    all: mips.fill.w
- signature: vec(2,double) <- vec(2,double)
  attributes: nounwind
  names:
    all: mips.flog2.d mips.frcp.d mips.frint.d mips.frsqrt.d mips.fsqrt.d
- signature: vec(4,float) <- vec(4,float)
  attributes: nounwind
  names:
    all: mips.flog2.w mips.frcp.w mips.frint.w mips.frsqrt.w mips.fsqrt.w
- signature: vec(2,double) <- vec(2,double) vec(2,double) vec(2,double)
  attributes: nounwind
  names:
    all: mips.fmadd.d mips.fmsub.d
- signature: vec(4,float) <- vec(4,float) vec(4,float) vec(4,float)
  attributes: nounwind
  names:
    all: mips.fmadd.w mips.fmsub.w
- signature: vec(8,i16) <- vec(4,float) vec(4,float)
  attributes: nounwind
  names:
    all: mips.ftq.h
- signature: vec(4,i32) <- vec(2,double) vec(2,double)
  attributes: nounwind
  names:
    all: mips.ftq.w
- signature: vec(16,i8) <- vec(16,i8) i32 i32
  attributes: nounwind
  names:
    all: mips.insert.b
- signature: vec(2,i64) <- vec(2,i64) i32 i64
  attributes: nounwind
  names:
    all: mips.insert.d
- signature: vec(8,i16) <- vec(8,i16) i32 i32
  attributes: nounwind
  names:
    all: mips.insert.h
- signature: vec(4,i32) <- vec(4,i32) i32 i32
  attributes: nounwind
  names:
    all: mips.insert.w
- signature: vec(16,i8) <- vec(16,i8) i32 vec(16,i8)
  attributes: nounwind
  names:
    -8: mips.insve.b
- signature: vec(16,i8) <- vec(16,i8) immarg(i32) vec(16,i8)
  attributes: nounwind
  names:
    9-: mips.insve.b
- signature: vec(2,i64) <- vec(2,i64) i32 vec(2,i64)
  attributes: nounwind
  names:
    -8: mips.insve.d
- signature: vec(2,i64) <- vec(2,i64) immarg(i32) vec(2,i64)
  attributes: nounwind
  names:
    9-: mips.insve.d
- signature: vec(8,i16) <- vec(8,i16) i32 vec(8,i16)
  attributes: nounwind
  names:
    -8: mips.insve.h
- signature: vec(8,i16) <- vec(8,i16) immarg(i32) vec(8,i16)
  attributes: nounwind
  names:
    9-: mips.insve.h
- signature: vec(4,i32) <- vec(4,i32) i32 vec(4,i32)
  attributes: nounwind
  names:
    -8: mips.insve.w
- signature: vec(4,i32) <- vec(4,i32) immarg(i32) vec(4,i32)
  attributes: nounwind
  names:
    9-: mips.insve.w
- signature: i32 <- ptr i32
  attributes: nounwind
  names:
    all: mips.lbux mips.lhx mips.lwx
- signature: vec(16,i8) <- ptr immarg(i32)
  attributes: nounwind
  names:
    9: mips.ld.b
- signature: vec(16,i8) <- ptr i32
  attributes: nounwind
  names:
    -8,10-: mips.ld.b
- signature: vec(2,i64) <- ptr immarg(i32)
  attributes: nounwind
  names:
    9: mips.ld.d
- signature: vec(2,i64) <- ptr i32
  attributes: nounwind
  names:
    11-: mips.ldr.d
    -8,10-: mips.ld.d
- signature: vec(8,i16) <- ptr immarg(i32)
  attributes: nounwind
  names:
    9: mips.ld.h
- signature: vec(8,i16) <- ptr i32
  attributes: nounwind
  names:
    -8,10-: mips.ld.h
- signature: vec(4,i32) <- ptr immarg(i32)
  attributes: nounwind
  names:
    9: mips.ld.w
- signature: vec(4,i32) <- ptr i32
  attributes: nounwind
  names:
    11-: mips.ldr.w
    -8,10-: mips.ld.w
- signature: vec(16,i8) <- immarg(i32)
  attributes: nounwind
  names:
    9-: mips.ldi.b
- signature: vec(2,i64) <- i32
  attributes: nounwind
  names:
    -8: mips.ldi.d
- signature: vec(2,i64) <- immarg(i32)
  attributes: nounwind
  names:
    9-: mips.ldi.d
- signature: vec(8,i16) <- immarg(i32)
  attributes: nounwind
  names:
    9-: mips.ldi.h
- signature: vec(4,i32) <- immarg(i32)
  attributes: nounwind
  names:
    9-: mips.ldi.w
- signature: vec(16,i8) <- vec(16,i8)
  attributes: nounwind
  names:
    all: mips.move.v mips.nloc.b mips.nlzc.b mips.pcnt.b
- signature: i64 <- i64 i32
  attributes: nounwind
  names:
    all: mips.mthlip mips.shilo
- signature: i32 <- vec(2,i16) vec(2,i16)
  attributes: nounwind
  names:
    all: mips.muleq.s.w.phl mips.muleq.s.w.phr
- signature: vec(2,i16) <- vec(4,i8) vec(2,i16)
  attributes: nounwind
  names:
    all: mips.muleu.s.ph.qbl mips.muleu.s.ph.qbr
- signature: i64 <- i32 i32
  attributes: nounwind
  names:
    all: mips.mult mips.multu
- signature: vec(2,i64) <- vec(2,i64)
  attributes: nounwind
  names:
    all: mips.nloc.d mips.nlzc.d mips.pcnt.d
- signature: vec(8,i16) <- vec(8,i16)
  attributes: nounwind
  names:
    all: mips.nloc.h mips.nlzc.h mips.pcnt.h
- signature: vec(4,i32) <- vec(4,i32)
  attributes: nounwind
  names:
    all: mips.nloc.w mips.nlzc.w mips.pcnt.w
- signature: i32 <- vec(2,i16)
  attributes: nounwind
  names:
    all: mips.preceq.w.phl mips.preceq.w.phr
- signature: vec(2,i16) <- vec(4,i8)
  attributes: nounwind
  names:
    all: mips.precequ.ph.qbl mips.precequ.ph.qbla mips.precequ.ph.qbr mips.precequ.ph.qbra mips.preceu.ph.qbl mips.preceu.ph.qbla
      mips.preceu.ph.qbr mips.preceu.ph.qbra
- signature: vec(4,i8) <- vec(2,i16) vec(2,i16)
  attributes: nounwind
  names:
    all: mips.precr.qb.ph mips.precrq.qb.ph mips.precrqu.s.qb.ph
- signature: vec(2,i16) <- i32 i32 i32
  attributes: nounwind
  names:
    -8: mips.precr.sra.ph.w mips.precr.sra.r.ph.w
- signature: vec(2,i16) <- i32 i32 immarg(i32)
  attributes: nounwind
  names:
    9-: mips.precr.sra.ph.w mips.precr.sra.r.ph.w
- signature: vec(2,i16) <- i32 i32
  attributes: nounwind
  names:
    all: mips.precrq.ph.w mips.precrq.rs.ph.w
- signature: i32 <- vec(4,i8)
  attributes: nounwind
  names:
    all: mips.raddu.w.qb
- signature: vec(2,i16) <- i32
  attributes: nounwind
  names:
    all: mips.repl.ph
- signature: vec(4,i8) <- i32
  attributes: nounwind
  names:
    all: mips.repl.qb
- signature: vec(2,i16) <- vec(2,i16) i32
  attributes: nounwind
  names:
    all: mips.shll.ph mips.shll.s.ph mips.shra.ph mips.shra.r.ph mips.shrl.ph
- signature: vec(4,i8) <- vec(4,i8) i32
  attributes: nounwind
  names:
    all: mips.shll.qb mips.shra.qb mips.shra.r.qb mips.shrl.qb
- signature: void <- vec(16,i8) ptr immarg(i32)
  attributes: nounwind
  names:
    9: mips.st.b
- signature: void <- vec(16,i8) ptr i32
  attributes: nounwind
  names:
    -8,10-: mips.st.b
- signature: void <- vec(2,i64) ptr immarg(i32)
  attributes: nounwind
  names:
    9: mips.st.d
- signature: void <- vec(2,i64) ptr i32
  attributes: nounwind
  names:
    11-: mips.str.d
    -8,10-: mips.st.d
- signature: void <- vec(8,i16) ptr immarg(i32)
  attributes: nounwind
  names:
    9: mips.st.h
- signature: void <- vec(8,i16) ptr i32
  attributes: nounwind
  names:
    -8,10-: mips.st.h
- signature: void <- vec(4,i32) ptr immarg(i32)
  attributes: nounwind
  names:
    9: mips.st.w
- signature: void <- vec(4,i32) ptr i32
  attributes: nounwind
  names:
    11-: mips.str.w
    -8,10-: mips.st.w
- signature: void <- i32 immarg(i32)
  attributes: nounwind
  names:
    9-: mips.wrdsp
