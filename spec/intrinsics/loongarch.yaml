# Written by gen/import; docs/spec.md describes the notation.
- signature: void <- i64 i64
  attributes: nounwind
  names:
    16-: loongarch.asrtgt.d loongarch.asrtle.d
- signature: void <- immarg(i32)
  attributes: nounwind
  names:
    16-: loongarch.break loongarch.dbar loongarch.ibar loongarch.syscall
- signature: void <- immarg(i64) i64 immarg(i64)
  attributes: nounwind
  names:
    16-: loongarch.cacop.d
- signature: void <- immarg(i32) i32 immarg(i32)
  attributes: nounwind
  names:
    16-: loongarch.cacop.w
- signature: i32 <- i32
  attributes: nounwind
  names:
    16-: loongarch.cpucfg loongarch.iocsrrd.b loongarch.iocsrrd.h loongarch.iocsrrd.w
- signature: i32 <- i32 i32
  attributes: nounwind
  names:
    16-: loongarch.crc.w.b.w loongarch.crc.w.h.w loongarch.crc.w.w.w loongarch.crcc.w.b.w loongarch.crcc.w.h.w
      loongarch.crcc.w.w.w
- signature: i32 <- i64 i32
  attributes: nounwind
  names:
    16-: loongarch.crc.w.d.w loongarch.crcc.w.d.w
- signature: i64 <- immarg(i32)
  attributes: nounwind
  names:
    16-: loongarch.csrrd.d
- signature: i32 <- immarg(i32)
  attributes: nounwind
  names:
    16-: loongarch.csrrd.w loongarch.movfcsr2gr
- signature: i64 <- i64 immarg(i32)
  attributes: nounwind
  names:
    16-: loongarch.csrwr.d
- signature: i32 <- i32 immarg(i32)
  attributes: nounwind
  names:
    16-: loongarch.csrwr.w
- signature: i64 <- i64 i64 immarg(i32)
  attributes: nounwind
  names:
    16-: loongarch.csrxchg.d
- signature: i32 <- i32 i32 immarg(i32)
  attributes: nounwind
  names:
    16-: loongarch.csrxchg.w
- signature: double <- double
  attributes: nounwind
  names:
    18-: loongarch.frecipe.d loongarch.frsqrte.d
- signature: float <- float
  attributes: nounwind
  names:
    18-: loongarch.frecipe.s loongarch.frsqrte.s
- signature: i64 <- i32
  attributes: nounwind
  names:
    16-: loongarch.iocsrrd.d
- signature: void <- i32 i32
  attributes: nounwind
  names:
    16-: loongarch.iocsrwr.b loongarch.iocsrwr.h loongarch.iocsrwr.w
- signature: void <- i64 i32
  attributes: nounwind
  names:
    16-: loongarch.iocsrwr.d
- signature: vec(4,i64) <- vec(2,i64)
  attributes: nounwind
  names:
    22-: loongarch.lasx.cast.128
- signature: vec(4,double) <- vec(2,double)
  attributes: nounwind
  names:
    22-: loongarch.lasx.cast.128.d
- signature: vec(8,float) <- vec(4,float)
  attributes: nounwind
  names:
    22-: loongarch.lasx.cast.128.s
- signature: vec(4,i64) <- vec(2,i64) vec(2,i64)
  attributes: nounwind
  names:
    22-: loongarch.lasx.concat.128
- signature: vec(4,double) <- vec(2,double) vec(2,double)
  attributes: nounwind
  names:
    22-: loongarch.lasx.concat.128.d
- signature: vec(8,float) <- vec(4,float) vec(4,float)
  attributes: nounwind
  names:
    22-: loongarch.lasx.concat.128.s
- signature: vec(2,i64) <- vec(4,i64)
  attributes: nounwind
  names:
    22-: loongarch.lasx.extract.128.hi loongarch.lasx.extract.128.lo
- signature: vec(2,double) <- vec(4,double)
  attributes: nounwind
  names:
    22-: loongarch.lasx.extract.128.hi.d loongarch.lasx.extract.128.lo.d
- signature: vec(4,float) <- vec(8,float)
  attributes: nounwind
  names:
    22-: loongarch.lasx.extract.128.hi.s loongarch.lasx.extract.128.lo.s
- signature: vec(4,i64) <- vec(4,i64) vec(2,i64)
  attributes: nounwind
  names:
    22-: loongarch.lasx.insert.128.hi loongarch.lasx.insert.128.lo
- signature: vec(4,double) <- vec(4,double) vec(2,double)
  attributes: nounwind
  names:
    22-: loongarch.lasx.insert.128.hi.d loongarch.lasx.insert.128.lo.d
- signature: vec(8,float) <- vec(8,float) vec(4,float)
  attributes: nounwind
  names:
    22-: loongarch.lasx.insert.128.hi.s loongarch.lasx.insert.128.lo.s
- signature: vec(4,i64) <- vec(32,i8)
  attributes: nounwind
  names:
    18-: loongarch.lasx.vext2xv.d.b loongarch.lasx.vext2xv.du.bu
- signature: vec(4,i64) <- vec(16,i16)
  attributes: nounwind
  names:
    18-: loongarch.lasx.vext2xv.d.h loongarch.lasx.vext2xv.du.hu
- signature: vec(4,i64) <- vec(8,i32)
  attributes: nounwind
  names:
    18-: loongarch.lasx.vext2xv.d.w loongarch.lasx.vext2xv.du.wu loongarch.lasx.xvexth.d.w loongarch.lasx.xvexth.du.wu
- signature: vec(16,i16) <- vec(32,i8)
  attributes: nounwind
  names:
    18-: loongarch.lasx.vext2xv.h.b loongarch.lasx.vext2xv.hu.bu loongarch.lasx.xvexth.h.b loongarch.lasx.xvexth.hu.bu
- signature: vec(8,i32) <- vec(32,i8)
  attributes: nounwind
  names:
    18-: loongarch.lasx.vext2xv.w.b loongarch.lasx.vext2xv.wu.bu
- signature: vec(8,i32) <- vec(16,i16)
  attributes: nounwind
  names:
    18-: loongarch.lasx.vext2xv.w.h loongarch.lasx.vext2xv.wu.hu loongarch.lasx.xvexth.w.h loongarch.lasx.xvexth.wu.hu
- signature: i32 <- vec(32,i8)
  attributes: nounwind
  names:
    18-: loongarch.lasx.xbnz.b loongarch.lasx.xbnz.v loongarch.lasx.xbz.b loongarch.lasx.xbz.v
- signature: i32 <- vec(4,i64)
  attributes: nounwind
  names:
    18-: loongarch.lasx.xbnz.d loongarch.lasx.xbz.d
- signature: i32 <- vec(16,i16)
  attributes: nounwind
  names:
    18-: loongarch.lasx.xbnz.h loongarch.lasx.xbz.h
- signature: i32 <- vec(8,i32)
  attributes: nounwind
  names:
    18-: loongarch.lasx.xbnz.w loongarch.lasx.xbz.w
- signature: vec(32,i8) <- vec(32,i8) vec(32,i8)
  attributes: nounwind
  names:
    18-: loongarch.lasx.xvabsd.b loongarch.lasx.xvabsd.bu loongarch.lasx.xvadd.b loongarch.lasx.xvadda.b loongarch.lasx.xvand.v
      loongarch.lasx.xvandn.v loongarch.lasx.xvavg.b loongarch.lasx.xvavg.bu loongarch.lasx.xvavgr.b loongarch.lasx.xvavgr.bu
      loongarch.lasx.xvbitclr.b loongarch.lasx.xvbitrev.b loongarch.lasx.xvbitset.b loongarch.lasx.xvdiv.b
      loongarch.lasx.xvdiv.bu loongarch.lasx.xvilvh.b loongarch.lasx.xvilvl.b loongarch.lasx.xvmax.b loongarch.lasx.xvmax.bu
      loongarch.lasx.xvmin.b loongarch.lasx.xvmin.bu loongarch.lasx.xvmod.b loongarch.lasx.xvmod.bu loongarch.lasx.xvmuh.b
      loongarch.lasx.xvmuh.bu loongarch.lasx.xvmul.b loongarch.lasx.xvnor.v loongarch.lasx.xvor.v loongarch.lasx.xvorn.v
      loongarch.lasx.xvpackev.b loongarch.lasx.xvpackod.b loongarch.lasx.xvpickev.b loongarch.lasx.xvpickod.b
      loongarch.lasx.xvrotr.b loongarch.lasx.xvsadd.b loongarch.lasx.xvsadd.bu loongarch.lasx.xvseq.b
      loongarch.lasx.xvsigncov.b loongarch.lasx.xvsle.b loongarch.lasx.xvsle.bu loongarch.lasx.xvsll.b loongarch.lasx.xvslt.b
      loongarch.lasx.xvslt.bu loongarch.lasx.xvsra.b loongarch.lasx.xvsrar.b loongarch.lasx.xvsrl.b loongarch.lasx.xvsrlr.b
      loongarch.lasx.xvssub.b loongarch.lasx.xvssub.bu loongarch.lasx.xvsub.b loongarch.lasx.xvxor.v
- signature: vec(4,i64) <- vec(4,i64) vec(4,i64)
  attributes: nounwind
  names:
    18-: loongarch.lasx.xvabsd.d loongarch.lasx.xvabsd.du loongarch.lasx.xvadd.d loongarch.lasx.xvadd.q loongarch.lasx.xvadda.d
      loongarch.lasx.xvaddwev.q.d loongarch.lasx.xvaddwev.q.du loongarch.lasx.xvaddwev.q.du.d loongarch.lasx.xvaddwod.q.d
      loongarch.lasx.xvaddwod.q.du loongarch.lasx.xvaddwod.q.du.d loongarch.lasx.xvavg.d loongarch.lasx.xvavg.du
      loongarch.lasx.xvavgr.d loongarch.lasx.xvavgr.du loongarch.lasx.xvbitclr.d loongarch.lasx.xvbitrev.d
      loongarch.lasx.xvbitset.d loongarch.lasx.xvdiv.d loongarch.lasx.xvdiv.du loongarch.lasx.xvhaddw.q.d
      loongarch.lasx.xvhaddw.qu.du loongarch.lasx.xvhsubw.q.d loongarch.lasx.xvhsubw.qu.du loongarch.lasx.xvilvh.d
      loongarch.lasx.xvilvl.d loongarch.lasx.xvmax.d loongarch.lasx.xvmax.du loongarch.lasx.xvmin.d loongarch.lasx.xvmin.du
      loongarch.lasx.xvmod.d loongarch.lasx.xvmod.du loongarch.lasx.xvmuh.d loongarch.lasx.xvmuh.du loongarch.lasx.xvmul.d
      loongarch.lasx.xvmulwev.q.d loongarch.lasx.xvmulwev.q.du loongarch.lasx.xvmulwev.q.du.d loongarch.lasx.xvmulwod.q.d
      loongarch.lasx.xvmulwod.q.du loongarch.lasx.xvmulwod.q.du.d loongarch.lasx.xvpackev.d loongarch.lasx.xvpackod.d
      loongarch.lasx.xvpickev.d loongarch.lasx.xvpickod.d loongarch.lasx.xvrotr.d loongarch.lasx.xvsadd.d
      loongarch.lasx.xvsadd.du loongarch.lasx.xvseq.d loongarch.lasx.xvsigncov.d loongarch.lasx.xvsle.d
      loongarch.lasx.xvsle.du loongarch.lasx.xvsll.d loongarch.lasx.xvslt.d loongarch.lasx.xvslt.du loongarch.lasx.xvsra.d
      loongarch.lasx.xvsrar.d loongarch.lasx.xvsrl.d loongarch.lasx.xvsrlr.d loongarch.lasx.xvssub.d loongarch.lasx.xvssub.du
      loongarch.lasx.xvsub.d loongarch.lasx.xvsub.q loongarch.lasx.xvsubwev.q.d loongarch.lasx.xvsubwev.q.du
      loongarch.lasx.xvsubwod.q.d loongarch.lasx.xvsubwod.q.du
- signature: vec(16,i16) <- vec(16,i16) vec(16,i16)
  attributes: nounwind
  names:
    18-: loongarch.lasx.xvabsd.h loongarch.lasx.xvabsd.hu loongarch.lasx.xvadd.h loongarch.lasx.xvadda.h loongarch.lasx.xvavg.h
      loongarch.lasx.xvavg.hu loongarch.lasx.xvavgr.h loongarch.lasx.xvavgr.hu loongarch.lasx.xvbitclr.h
      loongarch.lasx.xvbitrev.h loongarch.lasx.xvbitset.h loongarch.lasx.xvdiv.h loongarch.lasx.xvdiv.hu
      loongarch.lasx.xvilvh.h loongarch.lasx.xvilvl.h loongarch.lasx.xvmax.h loongarch.lasx.xvmax.hu loongarch.lasx.xvmin.h
      loongarch.lasx.xvmin.hu loongarch.lasx.xvmod.h loongarch.lasx.xvmod.hu loongarch.lasx.xvmuh.h loongarch.lasx.xvmuh.hu
      loongarch.lasx.xvmul.h loongarch.lasx.xvpackev.h loongarch.lasx.xvpackod.h loongarch.lasx.xvpickev.h
      loongarch.lasx.xvpickod.h loongarch.lasx.xvrotr.h loongarch.lasx.xvsadd.h loongarch.lasx.xvsadd.hu
      loongarch.lasx.xvseq.h loongarch.lasx.xvsigncov.h loongarch.lasx.xvsle.h loongarch.lasx.xvsle.hu loongarch.lasx.xvsll.h
      loongarch.lasx.xvslt.h loongarch.lasx.xvslt.hu loongarch.lasx.xvsra.h loongarch.lasx.xvsrar.h loongarch.lasx.xvsrl.h
      loongarch.lasx.xvsrlr.h loongarch.lasx.xvssub.h loongarch.lasx.xvssub.hu loongarch.lasx.xvsub.h
- signature: vec(8,i32) <- vec(8,i32) vec(8,i32)
  attributes: nounwind
  names:
    18-: loongarch.lasx.xvabsd.w loongarch.lasx.xvabsd.wu loongarch.lasx.xvadd.w loongarch.lasx.xvadda.w loongarch.lasx.xvavg.w
      loongarch.lasx.xvavg.wu loongarch.lasx.xvavgr.w loongarch.lasx.xvavgr.wu loongarch.lasx.xvbitclr.w
      loongarch.lasx.xvbitrev.w loongarch.lasx.xvbitset.w loongarch.lasx.xvdiv.w loongarch.lasx.xvdiv.wu
      loongarch.lasx.xvilvh.w loongarch.lasx.xvilvl.w loongarch.lasx.xvmax.w loongarch.lasx.xvmax.wu loongarch.lasx.xvmin.w
      loongarch.lasx.xvmin.wu loongarch.lasx.xvmod.w loongarch.lasx.xvmod.wu loongarch.lasx.xvmuh.w loongarch.lasx.xvmuh.wu
      loongarch.lasx.xvmul.w loongarch.lasx.xvpackev.w loongarch.lasx.xvpackod.w loongarch.lasx.xvperm.w
      loongarch.lasx.xvpickev.w loongarch.lasx.xvpickod.w loongarch.lasx.xvrotr.w loongarch.lasx.xvsadd.w
      loongarch.lasx.xvsadd.wu loongarch.lasx.xvseq.w loongarch.lasx.xvsigncov.w loongarch.lasx.xvsle.w
      loongarch.lasx.xvsle.wu loongarch.lasx.xvsll.w loongarch.lasx.xvslt.w loongarch.lasx.xvslt.wu loongarch.lasx.xvsra.w
      loongarch.lasx.xvsrar.w loongarch.lasx.xvsrl.w loongarch.lasx.xvsrlr.w loongarch.lasx.xvssub.w loongarch.lasx.xvssub.wu
      loongarch.lasx.xvsub.w
- signature: vec(32,i8) <- vec(32,i8) immarg(i32)
  attributes: nounwind
  names:
    18-: loongarch.lasx.xvaddi.bu loongarch.lasx.xvandi.b loongarch.lasx.xvbitclri.b loongarch.lasx.xvbitrevi.b
      loongarch.lasx.xvbitseti.b loongarch.lasx.xvbsll.v loongarch.lasx.xvbsrl.v loongarch.lasx.xvmaxi.b
      loongarch.lasx.xvmaxi.bu loongarch.lasx.xvmini.b loongarch.lasx.xvmini.bu loongarch.lasx.xvnori.b loongarch.lasx.xvori.b
      loongarch.lasx.xvrepl128vei.b loongarch.lasx.xvrotri.b loongarch.lasx.xvsat.b loongarch.lasx.xvsat.bu
      loongarch.lasx.xvseqi.b loongarch.lasx.xvshuf4i.b loongarch.lasx.xvslei.b loongarch.lasx.xvslei.bu
      loongarch.lasx.xvslli.b loongarch.lasx.xvslti.b loongarch.lasx.xvslti.bu loongarch.lasx.xvsrai.b
      loongarch.lasx.xvsrari.b loongarch.lasx.xvsrli.b loongarch.lasx.xvsrlri.b loongarch.lasx.xvsubi.bu
      loongarch.lasx.xvxori.b
- signature: vec(4,i64) <- vec(4,i64) immarg(i32)
  attributes: nounwind
  names:
    18-: loongarch.lasx.xvaddi.du loongarch.lasx.xvbitclri.d loongarch.lasx.xvbitrevi.d loongarch.lasx.xvbitseti.d
      loongarch.lasx.xvmaxi.d loongarch.lasx.xvmaxi.du loongarch.lasx.xvmini.d loongarch.lasx.xvmini.du
      loongarch.lasx.xvpermi.d loongarch.lasx.xvpickve.d loongarch.lasx.xvrepl128vei.d loongarch.lasx.xvrotri.d
      loongarch.lasx.xvsat.d loongarch.lasx.xvsat.du loongarch.lasx.xvseqi.d loongarch.lasx.xvslei.d loongarch.lasx.xvslei.du
      loongarch.lasx.xvslli.d loongarch.lasx.xvslti.d loongarch.lasx.xvslti.du loongarch.lasx.xvsrai.d
      loongarch.lasx.xvsrari.d loongarch.lasx.xvsrli.d loongarch.lasx.xvsrlri.d loongarch.lasx.xvsubi.du
- signature: vec(16,i16) <- vec(16,i16) immarg(i32)
  attributes: nounwind
  names:
    18-: loongarch.lasx.xvaddi.hu loongarch.lasx.xvbitclri.h loongarch.lasx.xvbitrevi.h loongarch.lasx.xvbitseti.h
      loongarch.lasx.xvmaxi.h loongarch.lasx.xvmaxi.hu loongarch.lasx.xvmini.h loongarch.lasx.xvmini.hu
      loongarch.lasx.xvrepl128vei.h loongarch.lasx.xvrotri.h loongarch.lasx.xvsat.h loongarch.lasx.xvsat.hu
      loongarch.lasx.xvseqi.h loongarch.lasx.xvshuf4i.h loongarch.lasx.xvslei.h loongarch.lasx.xvslei.hu
      loongarch.lasx.xvslli.h loongarch.lasx.xvslti.h loongarch.lasx.xvslti.hu loongarch.lasx.xvsrai.h
      loongarch.lasx.xvsrari.h loongarch.lasx.xvsrli.h loongarch.lasx.xvsrlri.h loongarch.lasx.xvsubi.hu
- signature: vec(8,i32) <- vec(8,i32) immarg(i32)
  attributes: nounwind
  names:
    18-: loongarch.lasx.xvaddi.wu loongarch.lasx.xvbitclri.w loongarch.lasx.xvbitrevi.w loongarch.lasx.xvbitseti.w
      loongarch.lasx.xvmaxi.w loongarch.lasx.xvmaxi.wu loongarch.lasx.xvmini.w loongarch.lasx.xvmini.wu
      loongarch.lasx.xvpickve.w loongarch.lasx.xvrepl128vei.w loongarch.lasx.xvrotri.w loongarch.lasx.xvsat.w
      loongarch.lasx.xvsat.wu loongarch.lasx.xvseqi.w loongarch.lasx.xvshuf4i.w loongarch.lasx.xvslei.w
      loongarch.lasx.xvslei.wu loongarch.lasx.xvslli.w loongarch.lasx.xvslti.w loongarch.lasx.xvslti.wu
      loongarch.lasx.xvsrai.w loongarch.lasx.xvsrari.w loongarch.lasx.xvsrli.w loongarch.lasx.xvsrlri.w
      loongarch.lasx.xvsubi.wu
- signature: vec(4,i64) <- vec(8,i32) vec(8,i32)
  attributes: nounwind
  names:
    18-: loongarch.lasx.xvaddwev.d.w loongarch.lasx.xvaddwev.d.wu loongarch.lasx.xvaddwev.d.wu.w loongarch.lasx.xvaddwod.d.w
      loongarch.lasx.xvaddwod.d.wu loongarch.lasx.xvaddwod.d.wu.w loongarch.lasx.xvhaddw.d.w loongarch.lasx.xvhaddw.du.wu
      loongarch.lasx.xvhsubw.d.w loongarch.lasx.xvhsubw.du.wu loongarch.lasx.xvmulwev.d.w loongarch.lasx.xvmulwev.d.wu
      loongarch.lasx.xvmulwev.d.wu.w loongarch.lasx.xvmulwod.d.w loongarch.lasx.xvmulwod.d.wu loongarch.lasx.xvmulwod.d.wu.w
      loongarch.lasx.xvsubwev.d.w loongarch.lasx.xvsubwev.d.wu loongarch.lasx.xvsubwod.d.w loongarch.lasx.xvsubwod.d.wu
- signature: vec(16,i16) <- vec(32,i8) vec(32,i8)
  attributes: nounwind
  names:
    18-: loongarch.lasx.xvaddwev.h.b loongarch.lasx.xvaddwev.h.bu loongarch.lasx.xvaddwev.h.bu.b loongarch.lasx.xvaddwod.h.b
      loongarch.lasx.xvaddwod.h.bu loongarch.lasx.xvaddwod.h.bu.b loongarch.lasx.xvhaddw.h.b loongarch.lasx.xvhaddw.hu.bu
      loongarch.lasx.xvhsubw.h.b loongarch.lasx.xvhsubw.hu.bu loongarch.lasx.xvmulwev.h.b loongarch.lasx.xvmulwev.h.bu
      loongarch.lasx.xvmulwev.h.bu.b loongarch.lasx.xvmulwod.h.b loongarch.lasx.xvmulwod.h.bu loongarch.lasx.xvmulwod.h.bu.b
      loongarch.lasx.xvsubwev.h.b loongarch.lasx.xvsubwev.h.bu loongarch.lasx.xvsubwod.h.b loongarch.lasx.xvsubwod.h.bu
- signature: vec(8,i32) <- vec(16,i16) vec(16,i16)
  attributes: nounwind
  names:
    18-: loongarch.lasx.xvaddwev.w.h loongarch.lasx.xvaddwev.w.hu loongarch.lasx.xvaddwev.w.hu.h loongarch.lasx.xvaddwod.w.h
      loongarch.lasx.xvaddwod.w.hu loongarch.lasx.xvaddwod.w.hu.h loongarch.lasx.xvhaddw.w.h loongarch.lasx.xvhaddw.wu.hu
      loongarch.lasx.xvhsubw.w.h loongarch.lasx.xvhsubw.wu.hu loongarch.lasx.xvmulwev.w.h loongarch.lasx.xvmulwev.w.hu
      loongarch.lasx.xvmulwev.w.hu.h loongarch.lasx.xvmulwod.w.h loongarch.lasx.xvmulwod.w.hu loongarch.lasx.xvmulwod.w.hu.h
      loongarch.lasx.xvsubwev.w.h loongarch.lasx.xvsubwev.w.hu loongarch.lasx.xvsubwod.w.h loongarch.lasx.xvsubwod.w.hu
- signature: vec(32,i8) <- vec(32,i8) vec(32,i8) vec(32,i8)
  attributes: nounwind
  names:
    18-: loongarch.lasx.xvbitsel.v loongarch.lasx.xvfrstp.b loongarch.lasx.xvmadd.b loongarch.lasx.xvmsub.b
      loongarch.lasx.xvshuf.b
- signature: vec(32,i8) <- vec(32,i8) vec(32,i8) immarg(i32)
  attributes: nounwind
  names:
    18-: loongarch.lasx.xvbitseli.b loongarch.lasx.xvextrins.b loongarch.lasx.xvfrstpi.b loongarch.lasx.xvpermi.q
      loongarch.lasx.xvsrani.b.h loongarch.lasx.xvsrarni.b.h loongarch.lasx.xvsrlni.b.h loongarch.lasx.xvsrlrni.b.h
      loongarch.lasx.xvssrani.b.h loongarch.lasx.xvssrani.bu.h loongarch.lasx.xvssrarni.b.h loongarch.lasx.xvssrarni.bu.h
      loongarch.lasx.xvssrlni.b.h loongarch.lasx.xvssrlni.bu.h loongarch.lasx.xvssrlrni.b.h loongarch.lasx.xvssrlrni.bu.h
- signature: vec(32,i8) <- vec(32,i8)
  attributes: nounwind
  names:
    18-: loongarch.lasx.xvclo.b loongarch.lasx.xvclz.b loongarch.lasx.xvmskgez.b loongarch.lasx.xvmskltz.b
      loongarch.lasx.xvmsknz.b loongarch.lasx.xvneg.b loongarch.lasx.xvpcnt.b loongarch.lasx.xvreplve0.b
      loongarch.lasx.xvreplve0.q
- signature: vec(4,i64) <- vec(4,i64)
  attributes: nounwind
  names:
    18-: loongarch.lasx.xvclo.d loongarch.lasx.xvclz.d loongarch.lasx.xvexth.q.d loongarch.lasx.xvexth.qu.du
      loongarch.lasx.xvextl.q.d loongarch.lasx.xvextl.qu.du loongarch.lasx.xvmskltz.d loongarch.lasx.xvneg.d
      loongarch.lasx.xvpcnt.d loongarch.lasx.xvreplve0.d
- signature: vec(16,i16) <- vec(16,i16)
  attributes: nounwind
  names:
    18-: loongarch.lasx.xvclo.h loongarch.lasx.xvclz.h loongarch.lasx.xvmskltz.h loongarch.lasx.xvneg.h loongarch.lasx.xvpcnt.h
      loongarch.lasx.xvreplve0.h
- signature: vec(8,i32) <- vec(8,i32)
  attributes: nounwind
  names:
    18-: loongarch.lasx.xvclo.w loongarch.lasx.xvclz.w loongarch.lasx.xvmskltz.w loongarch.lasx.xvneg.w loongarch.lasx.xvpcnt.w
      loongarch.lasx.xvreplve0.w
- signature: vec(4,i64) <- vec(4,i64) vec(4,i64) immarg(i32)
  attributes: nounwind
  names:
    18-: loongarch.lasx.xvextrins.d loongarch.lasx.xvinsve0.d loongarch.lasx.xvshuf4i.d loongarch.lasx.xvsrani.d.q
      loongarch.lasx.xvsrarni.d.q loongarch.lasx.xvsrlni.d.q loongarch.lasx.xvsrlrni.d.q loongarch.lasx.xvssrani.d.q
      loongarch.lasx.xvssrani.du.q loongarch.lasx.xvssrarni.d.q loongarch.lasx.xvssrarni.du.q loongarch.lasx.xvssrlni.d.q
      loongarch.lasx.xvssrlni.du.q loongarch.lasx.xvssrlrni.d.q loongarch.lasx.xvssrlrni.du.q
- signature: vec(16,i16) <- vec(16,i16) vec(16,i16) immarg(i32)
  attributes: nounwind
  names:
    18-: loongarch.lasx.xvextrins.h loongarch.lasx.xvfrstpi.h loongarch.lasx.xvsrani.h.w loongarch.lasx.xvsrarni.h.w
      loongarch.lasx.xvsrlni.h.w loongarch.lasx.xvsrlrni.h.w loongarch.lasx.xvssrani.h.w loongarch.lasx.xvssrani.hu.w
      loongarch.lasx.xvssrarni.h.w loongarch.lasx.xvssrarni.hu.w loongarch.lasx.xvssrlni.h.w loongarch.lasx.xvssrlni.hu.w
      loongarch.lasx.xvssrlrni.h.w loongarch.lasx.xvssrlrni.hu.w
- signature: vec(8,i32) <- vec(8,i32) vec(8,i32) immarg(i32)
  attributes: nounwind
  names:
    18-: loongarch.lasx.xvextrins.w loongarch.lasx.xvinsve0.w loongarch.lasx.xvpermi.w loongarch.lasx.xvsrani.w.d
      loongarch.lasx.xvsrarni.w.d loongarch.lasx.xvsrlni.w.d loongarch.lasx.xvsrlrni.w.d loongarch.lasx.xvssrani.w.d
      loongarch.lasx.xvssrani.wu.d loongarch.lasx.xvssrarni.w.d loongarch.lasx.xvssrarni.wu.d loongarch.lasx.xvssrlni.w.d
      loongarch.lasx.xvssrlni.wu.d loongarch.lasx.xvssrlrni.w.d loongarch.lasx.xvssrlrni.wu.d
- signature: vec(4,double) <- vec(4,double) vec(4,double)
  attributes: nounwind
  names:
    18-: loongarch.lasx.xvfadd.d loongarch.lasx.xvfdiv.d loongarch.lasx.xvfmax.d loongarch.lasx.xvfmaxa.d loongarch.lasx.xvfmin.d
      loongarch.lasx.xvfmina.d loongarch.lasx.xvfmul.d loongarch.lasx.xvfsub.d
- signature: vec(8,float) <- vec(8,float) vec(8,float)
  attributes: nounwind
  names:
    18-: loongarch.lasx.xvfadd.s loongarch.lasx.xvfdiv.s loongarch.lasx.xvfmax.s loongarch.lasx.xvfmaxa.s loongarch.lasx.xvfmin.s
      loongarch.lasx.xvfmina.s loongarch.lasx.xvfmul.s loongarch.lasx.xvfsub.s
- signature: vec(4,i64) <- vec(4,double)
  attributes: nounwind
  names:
    18-: loongarch.lasx.xvfclass.d loongarch.lasx.xvftint.l.d loongarch.lasx.xvftint.lu.d loongarch.lasx.xvftintrm.l.d
      loongarch.lasx.xvftintrne.l.d loongarch.lasx.xvftintrp.l.d loongarch.lasx.xvftintrz.l.d loongarch.lasx.xvftintrz.lu.d
- signature: vec(8,i32) <- vec(8,float)
  attributes: nounwind
  names:
    18-: loongarch.lasx.xvfclass.s loongarch.lasx.xvftint.w.s loongarch.lasx.xvftint.wu.s loongarch.lasx.xvftintrm.w.s
      loongarch.lasx.xvftintrne.w.s loongarch.lasx.xvftintrp.w.s loongarch.lasx.xvftintrz.w.s loongarch.lasx.xvftintrz.wu.s
- signature: vec(4,i64) <- vec(4,double) vec(4,double)
  attributes: nounwind
  names:
    18-: loongarch.lasx.xvfcmp.caf.d loongarch.lasx.xvfcmp.ceq.d loongarch.lasx.xvfcmp.cle.d loongarch.lasx.xvfcmp.clt.d
      loongarch.lasx.xvfcmp.cne.d loongarch.lasx.xvfcmp.cor.d loongarch.lasx.xvfcmp.cueq.d loongarch.lasx.xvfcmp.cule.d
      loongarch.lasx.xvfcmp.cult.d loongarch.lasx.xvfcmp.cun.d loongarch.lasx.xvfcmp.cune.d loongarch.lasx.xvfcmp.saf.d
      loongarch.lasx.xvfcmp.seq.d loongarch.lasx.xvfcmp.sle.d loongarch.lasx.xvfcmp.slt.d loongarch.lasx.xvfcmp.sne.d
      loongarch.lasx.xvfcmp.sor.d loongarch.lasx.xvfcmp.sueq.d loongarch.lasx.xvfcmp.sule.d loongarch.lasx.xvfcmp.sult.d
      loongarch.lasx.xvfcmp.sun.d loongarch.lasx.xvfcmp.sune.d
- signature: vec(8,i32) <- vec(8,float) vec(8,float)
  attributes: nounwind
  names:
    18-: loongarch.lasx.xvfcmp.caf.s loongarch.lasx.xvfcmp.ceq.s loongarch.lasx.xvfcmp.cle.s loongarch.lasx.xvfcmp.clt.s
      loongarch.lasx.xvfcmp.cne.s loongarch.lasx.xvfcmp.cor.s loongarch.lasx.xvfcmp.cueq.s loongarch.lasx.xvfcmp.cule.s
      loongarch.lasx.xvfcmp.cult.s loongarch.lasx.xvfcmp.cun.s loongarch.lasx.xvfcmp.cune.s loongarch.lasx.xvfcmp.saf.s
      loongarch.lasx.xvfcmp.seq.s loongarch.lasx.xvfcmp.sle.s loongarch.lasx.xvfcmp.slt.s loongarch.lasx.xvfcmp.sne.s
      loongarch.lasx.xvfcmp.sor.s loongarch.lasx.xvfcmp.sueq.s loongarch.lasx.xvfcmp.sule.s loongarch.lasx.xvfcmp.sult.s
      loongarch.lasx.xvfcmp.sun.s loongarch.lasx.xvfcmp.sune.s
- signature: vec(16,i16) <- vec(8,float) vec(8,float)
  attributes: nounwind
  names:
    18-: loongarch.lasx.xvfcvt.h.s
- signature: vec(8,float) <- vec(4,double) vec(4,double)
  attributes: nounwind
  names:
    18-: loongarch.lasx.xvfcvt.s.d
- signature: vec(4,double) <- vec(8,float)
  attributes: nounwind
  names:
    18-: loongarch.lasx.xvfcvth.d.s loongarch.lasx.xvfcvtl.d.s
- signature: vec(8,float) <- vec(16,i16)
  attributes: nounwind
  names:
    18-: loongarch.lasx.xvfcvth.s.h loongarch.lasx.xvfcvtl.s.h
- signature: vec(4,double) <- vec(4,i64)
  attributes: nounwind
  names:
    18-: loongarch.lasx.xvffint.d.l loongarch.lasx.xvffint.d.lu
- signature: vec(8,float) <- vec(4,i64) vec(4,i64)
  attributes: nounwind
  names:
    18-: loongarch.lasx.xvffint.s.l
- signature: vec(8,float) <- vec(8,i32)
  attributes: nounwind
  names:
    18-: loongarch.lasx.xvffint.s.w loongarch.lasx.xvffint.s.wu
- signature: vec(4,double) <- vec(8,i32)
  attributes: nounwind
  names:
    18-: loongarch.lasx.xvffinth.d.w loongarch.lasx.xvffintl.d.w
- signature: vec(4,double) <- vec(4,double)
  attributes: nounwind
  names:
    18-: loongarch.lasx.xvflogb.d loongarch.lasx.xvfrecip.d loongarch.lasx.xvfrecipe.d loongarch.lasx.xvfrint.d
      loongarch.lasx.xvfrintrm.d loongarch.lasx.xvfrintrne.d loongarch.lasx.xvfrintrp.d loongarch.lasx.xvfrintrz.d
      loongarch.lasx.xvfrsqrt.d loongarch.lasx.xvfrsqrte.d loongarch.lasx.xvfsqrt.d
- signature: vec(8,float) <- vec(8,float)
  attributes: nounwind
  names:
    18-: loongarch.lasx.xvflogb.s loongarch.lasx.xvfrecip.s loongarch.lasx.xvfrecipe.s loongarch.lasx.xvfrint.s
      loongarch.lasx.xvfrintrm.s loongarch.lasx.xvfrintrne.s loongarch.lasx.xvfrintrp.s loongarch.lasx.xvfrintrz.s
      loongarch.lasx.xvfrsqrt.s loongarch.lasx.xvfrsqrte.s loongarch.lasx.xvfsqrt.s
- signature: vec(4,double) <- vec(4,double) vec(4,double) vec(4,double)
  attributes: nounwind
  names:
    18-: loongarch.lasx.xvfmadd.d loongarch.lasx.xvfmsub.d loongarch.lasx.xvfnmadd.d loongarch.lasx.xvfnmsub.d
- signature: vec(8,float) <- vec(8,float) vec(8,float) vec(8,float)
  attributes: nounwind
  names:
    18-: loongarch.lasx.xvfmadd.s loongarch.lasx.xvfmsub.s loongarch.lasx.xvfnmadd.s loongarch.lasx.xvfnmsub.s
- signature: vec(16,i16) <- vec(16,i16) vec(16,i16) vec(16,i16)
  attributes: nounwind
  names:
    18-: loongarch.lasx.xvfrstp.h loongarch.lasx.xvmadd.h loongarch.lasx.xvmsub.h loongarch.lasx.xvshuf.h
- signature: vec(8,i32) <- vec(4,double) vec(4,double)
  attributes: nounwind
  names:
    18-: loongarch.lasx.xvftint.w.d loongarch.lasx.xvftintrm.w.d loongarch.lasx.xvftintrne.w.d loongarch.lasx.xvftintrp.w.d
      loongarch.lasx.xvftintrz.w.d
- signature: vec(4,i64) <- vec(8,float)
  attributes: nounwind
  names:
    18-: loongarch.lasx.xvftinth.l.s loongarch.lasx.xvftintl.l.s loongarch.lasx.xvftintrmh.l.s loongarch.lasx.xvftintrml.l.s
      loongarch.lasx.xvftintrneh.l.s loongarch.lasx.xvftintrnel.l.s loongarch.lasx.xvftintrph.l.s
      loongarch.lasx.xvftintrpl.l.s loongarch.lasx.xvftintrzh.l.s loongarch.lasx.xvftintrzl.l.s
- signature: vec(4,i64) <- vec(4,i64) i64 immarg(i32)
  attributes: nounwind
  names:
    18-: loongarch.lasx.xvinsgr2vr.d
- signature: vec(8,i32) <- vec(8,i32) i32 immarg(i32)
  attributes: nounwind
  names:
    18-: loongarch.lasx.xvinsgr2vr.w
- signature: vec(32,i8) <- ptr immarg(i32)
  attributes: nounwind
  names:
    18-: loongarch.lasx.xvld loongarch.lasx.xvldrepl.b
- signature: vec(4,i64) <- immarg(i32)
  attributes: nounwind
  names:
    18-: loongarch.lasx.xvldi loongarch.lasx.xvrepli.d
- signature: vec(4,i64) <- ptr immarg(i32)
  attributes: nounwind
  names:
    18-: loongarch.lasx.xvldrepl.d
- signature: vec(16,i16) <- ptr immarg(i32)
  attributes: nounwind
  names:
    18-: loongarch.lasx.xvldrepl.h
- signature: vec(8,i32) <- ptr immarg(i32)
  attributes: nounwind
  names:
    18-: loongarch.lasx.xvldrepl.w
- signature: vec(32,i8) <- ptr i64
  attributes: nounwind
  names:
    18-: loongarch.lasx.xvldx
- signature: vec(4,i64) <- vec(4,i64) vec(4,i64) vec(4,i64)
  attributes: nounwind
  names:
    18-: loongarch.lasx.xvmadd.d loongarch.lasx.xvmaddwev.q.d loongarch.lasx.xvmaddwev.q.du loongarch.lasx.xvmaddwev.q.du.d
      loongarch.lasx.xvmaddwod.q.d loongarch.lasx.xvmaddwod.q.du loongarch.lasx.xvmaddwod.q.du.d loongarch.lasx.xvmsub.d
      loongarch.lasx.xvshuf.d
- signature: vec(8,i32) <- vec(8,i32) vec(8,i32) vec(8,i32)
  attributes: nounwind
  names:
    18-: loongarch.lasx.xvmadd.w loongarch.lasx.xvmsub.w loongarch.lasx.xvshuf.w
- signature: vec(4,i64) <- vec(4,i64) vec(8,i32) vec(8,i32)
  attributes: nounwind
  names:
    18-: loongarch.lasx.xvmaddwev.d.w loongarch.lasx.xvmaddwev.d.wu loongarch.lasx.xvmaddwev.d.wu.w loongarch.lasx.xvmaddwod.d.w
      loongarch.lasx.xvmaddwod.d.wu loongarch.lasx.xvmaddwod.d.wu.w
- signature: vec(16,i16) <- vec(16,i16) vec(32,i8) vec(32,i8)
  attributes: nounwind
  names:
    18-: loongarch.lasx.xvmaddwev.h.b loongarch.lasx.xvmaddwev.h.bu loongarch.lasx.xvmaddwev.h.bu.b loongarch.lasx.xvmaddwod.h.b
      loongarch.lasx.xvmaddwod.h.bu loongarch.lasx.xvmaddwod.h.bu.b
- signature: vec(8,i32) <- vec(8,i32) vec(16,i16) vec(16,i16)
  attributes: nounwind
  names:
    18-: loongarch.lasx.xvmaddwev.w.h loongarch.lasx.xvmaddwev.w.hu loongarch.lasx.xvmaddwev.w.hu.h loongarch.lasx.xvmaddwod.w.h
      loongarch.lasx.xvmaddwod.w.hu loongarch.lasx.xvmaddwod.w.hu.h
- signature: vec(4,double) <- vec(4,double) immarg(i32)
  attributes: nounwind
  names:
    18-: loongarch.lasx.xvpickve.d.f
- signature: vec(8,float) <- vec(8,float) immarg(i32)
  attributes: nounwind
  names:
    18-: loongarch.lasx.xvpickve.w.f
- signature: i64 <- vec(4,i64) immarg(i32)
  attributes: nounwind
  names:
    18-: loongarch.lasx.xvpickve2gr.d loongarch.lasx.xvpickve2gr.du
- signature: i32 <- vec(8,i32) immarg(i32)
  attributes: nounwind
  names:
    18-: loongarch.lasx.xvpickve2gr.w loongarch.lasx.xvpickve2gr.wu
- signature: vec(32,i8) <- i32
  attributes: nounwind
  names:
    18-: loongarch.lasx.xvreplgr2vr.b
- signature: vec(4,i64) <- i64
  attributes: nounwind
  names:
    18-: loongarch.lasx.xvreplgr2vr.d
- signature: vec(16,i16) <- i32
  attributes: nounwind
  names:
    18-: loongarch.lasx.xvreplgr2vr.h
- signature: vec(8,i32) <- i32
  attributes: nounwind
  names:
    18-: loongarch.lasx.xvreplgr2vr.w
- signature: vec(32,i8) <- immarg(i32)
  attributes: nounwind
  names:
    18-: loongarch.lasx.xvrepli.b
- signature: vec(16,i16) <- immarg(i32)
  attributes: nounwind
  names:
    18-: loongarch.lasx.xvrepli.h
- signature: vec(8,i32) <- immarg(i32)
  attributes: nounwind
  names:
    18-: loongarch.lasx.xvrepli.w
- signature: vec(32,i8) <- vec(32,i8) i32
  attributes: nounwind
  names:
    18-: loongarch.lasx.xvreplve.b
- signature: vec(4,i64) <- vec(4,i64) i32
  attributes: nounwind
  names:
    18-: loongarch.lasx.xvreplve.d
- signature: vec(16,i16) <- vec(16,i16) i32
  attributes: nounwind
  names:
    18-: loongarch.lasx.xvreplve.h
- signature: vec(8,i32) <- vec(8,i32) i32
  attributes: nounwind
  names:
    18-: loongarch.lasx.xvreplve.w
- signature: vec(4,i64) <- vec(8,i32) immarg(i32)
  attributes: nounwind
  names:
    18-: loongarch.lasx.xvsllwil.d.w loongarch.lasx.xvsllwil.du.wu
- signature: vec(16,i16) <- vec(32,i8) immarg(i32)
  attributes: nounwind
  names:
    18-: loongarch.lasx.xvsllwil.h.b loongarch.lasx.xvsllwil.hu.bu
- signature: vec(8,i32) <- vec(16,i16) immarg(i32)
  attributes: nounwind
  names:
    18-: loongarch.lasx.xvsllwil.w.h loongarch.lasx.xvsllwil.wu.hu
- signature: vec(32,i8) <- vec(16,i16) vec(16,i16)
  attributes: nounwind
  names:
    18-: loongarch.lasx.xvsran.b.h loongarch.lasx.xvsrarn.b.h loongarch.lasx.xvsrln.b.h loongarch.lasx.xvsrlrn.b.h
      loongarch.lasx.xvssran.b.h loongarch.lasx.xvssran.bu.h loongarch.lasx.xvssrarn.b.h loongarch.lasx.xvssrarn.bu.h
      loongarch.lasx.xvssrln.b.h loongarch.lasx.xvssrln.bu.h loongarch.lasx.xvssrlrn.b.h loongarch.lasx.xvssrlrn.bu.h
- signature: vec(16,i16) <- vec(8,i32) vec(8,i32)
  attributes: nounwind
  names:
    18-: loongarch.lasx.xvsran.h.w loongarch.lasx.xvsrarn.h.w loongarch.lasx.xvsrln.h.w loongarch.lasx.xvsrlrn.h.w
      loongarch.lasx.xvssran.h.w loongarch.lasx.xvssran.hu.w loongarch.lasx.xvssrarn.h.w loongarch.lasx.xvssrarn.hu.w
      loongarch.lasx.xvssrln.h.w loongarch.lasx.xvssrln.hu.w loongarch.lasx.xvssrlrn.h.w loongarch.lasx.xvssrlrn.hu.w
- signature: vec(8,i32) <- vec(4,i64) vec(4,i64)
  attributes: nounwind
  names:
    18-: loongarch.lasx.xvsran.w.d loongarch.lasx.xvsrarn.w.d loongarch.lasx.xvsrln.w.d loongarch.lasx.xvsrlrn.w.d
      loongarch.lasx.xvssran.w.d loongarch.lasx.xvssran.wu.d loongarch.lasx.xvssrarn.w.d loongarch.lasx.xvssrarn.wu.d
      loongarch.lasx.xvssrln.w.d loongarch.lasx.xvssrln.wu.d loongarch.lasx.xvssrlrn.w.d loongarch.lasx.xvssrlrn.wu.d
- signature: void <- vec(32,i8) ptr immarg(i32)
  attributes: nounwind
  names:
    18-: loongarch.lasx.xvst
- signature: void <- vec(32,i8) ptr immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    18-: loongarch.lasx.xvstelm.b
- signature: void <- vec(4,i64) ptr immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    18-: loongarch.lasx.xvstelm.d
- signature: void <- vec(16,i16) ptr immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    18-: loongarch.lasx.xvstelm.h
- signature: void <- vec(8,i32) ptr immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    18-: loongarch.lasx.xvstelm.w
- signature: void <- vec(32,i8) ptr i64
  attributes: nounwind
  names:
    18-: loongarch.lasx.xvstx
- signature: i64 <- i64 immarg(i64)
  attributes: nounwind
  names:
    16-: loongarch.lddir.d
- signature: void <- i64 immarg(i64)
  attributes: nounwind
  names:
    16-: loongarch.ldpte.d
- signature: i32 <- vec(16,i8)
  attributes: nounwind
  names:
    18-: loongarch.lsx.bnz.b loongarch.lsx.bnz.v loongarch.lsx.bz.b loongarch.lsx.bz.v
- signature: i32 <- vec(2,i64)
  attributes: nounwind
  names:
    18-: loongarch.lsx.bnz.d loongarch.lsx.bz.d
- signature: i32 <- vec(8,i16)
  attributes: nounwind
  names:
    18-: loongarch.lsx.bnz.h loongarch.lsx.bz.h
- signature: i32 <- vec(4,i32)
  attributes: nounwind
  names:
    18-: loongarch.lsx.bnz.w loongarch.lsx.bz.w
- signature: vec(16,i8) <- vec(16,i8) vec(16,i8)
  attributes: nounwind
  names:
    18-: loongarch.lsx.vabsd.b loongarch.lsx.vabsd.bu loongarch.lsx.vadd.b loongarch.lsx.vadda.b loongarch.lsx.vand.v
      loongarch.lsx.vandn.v loongarch.lsx.vavg.b loongarch.lsx.vavg.bu loongarch.lsx.vavgr.b loongarch.lsx.vavgr.bu
      loongarch.lsx.vbitclr.b loongarch.lsx.vbitrev.b loongarch.lsx.vbitset.b loongarch.lsx.vdiv.b loongarch.lsx.vdiv.bu
      loongarch.lsx.vilvh.b loongarch.lsx.vilvl.b loongarch.lsx.vmax.b loongarch.lsx.vmax.bu loongarch.lsx.vmin.b
      loongarch.lsx.vmin.bu loongarch.lsx.vmod.b loongarch.lsx.vmod.bu loongarch.lsx.vmuh.b loongarch.lsx.vmuh.bu
      loongarch.lsx.vmul.b loongarch.lsx.vnor.v loongarch.lsx.vor.v loongarch.lsx.vorn.v loongarch.lsx.vpackev.b
      loongarch.lsx.vpackod.b loongarch.lsx.vpickev.b loongarch.lsx.vpickod.b loongarch.lsx.vrotr.b loongarch.lsx.vsadd.b
      loongarch.lsx.vsadd.bu loongarch.lsx.vseq.b loongarch.lsx.vsigncov.b loongarch.lsx.vsle.b loongarch.lsx.vsle.bu
      loongarch.lsx.vsll.b loongarch.lsx.vslt.b loongarch.lsx.vslt.bu loongarch.lsx.vsra.b loongarch.lsx.vsrar.b
      loongarch.lsx.vsrl.b loongarch.lsx.vsrlr.b loongarch.lsx.vssub.b loongarch.lsx.vssub.bu loongarch.lsx.vsub.b
      loongarch.lsx.vxor.v
- signature: vec(2,i64) <- vec(2,i64) vec(2,i64)
  attributes: nounwind
  names:
    18-: loongarch.lsx.vabsd.d loongarch.lsx.vabsd.du loongarch.lsx.vadd.d loongarch.lsx.vadd.q loongarch.lsx.vadda.d
      loongarch.lsx.vaddwev.q.d loongarch.lsx.vaddwev.q.du loongarch.lsx.vaddwev.q.du.d loongarch.lsx.vaddwod.q.d
      loongarch.lsx.vaddwod.q.du loongarch.lsx.vaddwod.q.du.d loongarch.lsx.vavg.d loongarch.lsx.vavg.du loongarch.lsx.vavgr.d
      loongarch.lsx.vavgr.du loongarch.lsx.vbitclr.d loongarch.lsx.vbitrev.d loongarch.lsx.vbitset.d loongarch.lsx.vdiv.d
      loongarch.lsx.vdiv.du loongarch.lsx.vhaddw.q.d loongarch.lsx.vhaddw.qu.du loongarch.lsx.vhsubw.q.d
      loongarch.lsx.vhsubw.qu.du loongarch.lsx.vilvh.d loongarch.lsx.vilvl.d loongarch.lsx.vmax.d loongarch.lsx.vmax.du
      loongarch.lsx.vmin.d loongarch.lsx.vmin.du loongarch.lsx.vmod.d loongarch.lsx.vmod.du loongarch.lsx.vmuh.d
      loongarch.lsx.vmuh.du loongarch.lsx.vmul.d loongarch.lsx.vmulwev.q.d loongarch.lsx.vmulwev.q.du
      loongarch.lsx.vmulwev.q.du.d loongarch.lsx.vmulwod.q.d loongarch.lsx.vmulwod.q.du loongarch.lsx.vmulwod.q.du.d
      loongarch.lsx.vpackev.d loongarch.lsx.vpackod.d loongarch.lsx.vpickev.d loongarch.lsx.vpickod.d loongarch.lsx.vrotr.d
      loongarch.lsx.vsadd.d loongarch.lsx.vsadd.du loongarch.lsx.vseq.d loongarch.lsx.vsigncov.d loongarch.lsx.vsle.d
      loongarch.lsx.vsle.du loongarch.lsx.vsll.d loongarch.lsx.vslt.d loongarch.lsx.vslt.du loongarch.lsx.vsra.d
      loongarch.lsx.vsrar.d loongarch.lsx.vsrl.d loongarch.lsx.vsrlr.d loongarch.lsx.vssub.d loongarch.lsx.vssub.du
      loongarch.lsx.vsub.d loongarch.lsx.vsub.q loongarch.lsx.vsubwev.q.d loongarch.lsx.vsubwev.q.du loongarch.lsx.vsubwod.q.d
      loongarch.lsx.vsubwod.q.du
- signature: vec(8,i16) <- vec(8,i16) vec(8,i16)
  attributes: nounwind
  names:
    18-: loongarch.lsx.vabsd.h loongarch.lsx.vabsd.hu loongarch.lsx.vadd.h loongarch.lsx.vadda.h loongarch.lsx.vavg.h
      loongarch.lsx.vavg.hu loongarch.lsx.vavgr.h loongarch.lsx.vavgr.hu loongarch.lsx.vbitclr.h loongarch.lsx.vbitrev.h
      loongarch.lsx.vbitset.h loongarch.lsx.vdiv.h loongarch.lsx.vdiv.hu loongarch.lsx.vilvh.h loongarch.lsx.vilvl.h
      loongarch.lsx.vmax.h loongarch.lsx.vmax.hu loongarch.lsx.vmin.h loongarch.lsx.vmin.hu loongarch.lsx.vmod.h
      loongarch.lsx.vmod.hu loongarch.lsx.vmuh.h loongarch.lsx.vmuh.hu loongarch.lsx.vmul.h loongarch.lsx.vpackev.h
      loongarch.lsx.vpackod.h loongarch.lsx.vpickev.h loongarch.lsx.vpickod.h loongarch.lsx.vrotr.h loongarch.lsx.vsadd.h
      loongarch.lsx.vsadd.hu loongarch.lsx.vseq.h loongarch.lsx.vsigncov.h loongarch.lsx.vsle.h loongarch.lsx.vsle.hu
      loongarch.lsx.vsll.h loongarch.lsx.vslt.h loongarch.lsx.vslt.hu loongarch.lsx.vsra.h loongarch.lsx.vsrar.h
      loongarch.lsx.vsrl.h loongarch.lsx.vsrlr.h loongarch.lsx.vssub.h loongarch.lsx.vssub.hu loongarch.lsx.vsub.h
- signature: vec(4,i32) <- vec(4,i32) vec(4,i32)
  attributes: nounwind
  names:
    18-: loongarch.lsx.vabsd.w loongarch.lsx.vabsd.wu loongarch.lsx.vadd.w loongarch.lsx.vadda.w loongarch.lsx.vavg.w
      loongarch.lsx.vavg.wu loongarch.lsx.vavgr.w loongarch.lsx.vavgr.wu loongarch.lsx.vbitclr.w loongarch.lsx.vbitrev.w
      loongarch.lsx.vbitset.w loongarch.lsx.vdiv.w loongarch.lsx.vdiv.wu loongarch.lsx.vilvh.w loongarch.lsx.vilvl.w
      loongarch.lsx.vmax.w loongarch.lsx.vmax.wu loongarch.lsx.vmin.w loongarch.lsx.vmin.wu loongarch.lsx.vmod.w
      loongarch.lsx.vmod.wu loongarch.lsx.vmuh.w loongarch.lsx.vmuh.wu loongarch.lsx.vmul.w loongarch.lsx.vpackev.w
      loongarch.lsx.vpackod.w loongarch.lsx.vpickev.w loongarch.lsx.vpickod.w loongarch.lsx.vrotr.w loongarch.lsx.vsadd.w
      loongarch.lsx.vsadd.wu loongarch.lsx.vseq.w loongarch.lsx.vsigncov.w loongarch.lsx.vsle.w loongarch.lsx.vsle.wu
      loongarch.lsx.vsll.w loongarch.lsx.vslt.w loongarch.lsx.vslt.wu loongarch.lsx.vsra.w loongarch.lsx.vsrar.w
      loongarch.lsx.vsrl.w loongarch.lsx.vsrlr.w loongarch.lsx.vssub.w loongarch.lsx.vssub.wu loongarch.lsx.vsub.w
- signature: vec(16,i8) <- vec(16,i8) immarg(i32)
  attributes: nounwind
  names:
    18-: loongarch.lsx.vaddi.bu loongarch.lsx.vandi.b loongarch.lsx.vbitclri.b loongarch.lsx.vbitrevi.b loongarch.lsx.vbitseti.b
      loongarch.lsx.vbsll.v loongarch.lsx.vbsrl.v loongarch.lsx.vmaxi.b loongarch.lsx.vmaxi.bu loongarch.lsx.vmini.b
      loongarch.lsx.vmini.bu loongarch.lsx.vnori.b loongarch.lsx.vori.b loongarch.lsx.vreplvei.b loongarch.lsx.vrotri.b
      loongarch.lsx.vsat.b loongarch.lsx.vsat.bu loongarch.lsx.vseqi.b loongarch.lsx.vshuf4i.b loongarch.lsx.vslei.b
      loongarch.lsx.vslei.bu loongarch.lsx.vslli.b loongarch.lsx.vslti.b loongarch.lsx.vslti.bu loongarch.lsx.vsrai.b
      loongarch.lsx.vsrari.b loongarch.lsx.vsrli.b loongarch.lsx.vsrlri.b loongarch.lsx.vsubi.bu loongarch.lsx.vxori.b
- signature: vec(2,i64) <- vec(2,i64) immarg(i32)
  attributes: nounwind
  names:
    18-: loongarch.lsx.vaddi.du loongarch.lsx.vbitclri.d loongarch.lsx.vbitrevi.d loongarch.lsx.vbitseti.d loongarch.lsx.vmaxi.d
      loongarch.lsx.vmaxi.du loongarch.lsx.vmini.d loongarch.lsx.vmini.du loongarch.lsx.vreplvei.d loongarch.lsx.vrotri.d
      loongarch.lsx.vsat.d loongarch.lsx.vsat.du loongarch.lsx.vseqi.d loongarch.lsx.vslei.d loongarch.lsx.vslei.du
      loongarch.lsx.vslli.d loongarch.lsx.vslti.d loongarch.lsx.vslti.du loongarch.lsx.vsrai.d loongarch.lsx.vsrari.d
      loongarch.lsx.vsrli.d loongarch.lsx.vsrlri.d loongarch.lsx.vsubi.du
- signature: vec(8,i16) <- vec(8,i16) immarg(i32)
  attributes: nounwind
  names:
    18-: loongarch.lsx.vaddi.hu loongarch.lsx.vbitclri.h loongarch.lsx.vbitrevi.h loongarch.lsx.vbitseti.h loongarch.lsx.vmaxi.h
      loongarch.lsx.vmaxi.hu loongarch.lsx.vmini.h loongarch.lsx.vmini.hu loongarch.lsx.vreplvei.h loongarch.lsx.vrotri.h
      loongarch.lsx.vsat.h loongarch.lsx.vsat.hu loongarch.lsx.vseqi.h loongarch.lsx.vshuf4i.h loongarch.lsx.vslei.h
      loongarch.lsx.vslei.hu loongarch.lsx.vslli.h loongarch.lsx.vslti.h loongarch.lsx.vslti.hu loongarch.lsx.vsrai.h
      loongarch.lsx.vsrari.h loongarch.lsx.vsrli.h loongarch.lsx.vsrlri.h loongarch.lsx.vsubi.hu
- signature: vec(4,i32) <- vec(4,i32) immarg(i32)
  attributes: nounwind
  names:
    18-: loongarch.lsx.vaddi.wu loongarch.lsx.vbitclri.w loongarch.lsx.vbitrevi.w loongarch.lsx.vbitseti.w loongarch.lsx.vmaxi.w
      loongarch.lsx.vmaxi.wu loongarch.lsx.vmini.w loongarch.lsx.vmini.wu loongarch.lsx.vreplvei.w loongarch.lsx.vrotri.w
      loongarch.lsx.vsat.w loongarch.lsx.vsat.wu loongarch.lsx.vseqi.w loongarch.lsx.vshuf4i.w loongarch.lsx.vslei.w
      loongarch.lsx.vslei.wu loongarch.lsx.vslli.w loongarch.lsx.vslti.w loongarch.lsx.vslti.wu loongarch.lsx.vsrai.w
      loongarch.lsx.vsrari.w loongarch.lsx.vsrli.w loongarch.lsx.vsrlri.w loongarch.lsx.vsubi.wu
- signature: vec(2,i64) <- vec(4,i32) vec(4,i32)
  attributes: nounwind
  names:
    18-: loongarch.lsx.vaddwev.d.w loongarch.lsx.vaddwev.d.wu loongarch.lsx.vaddwev.d.wu.w loongarch.lsx.vaddwod.d.w
      loongarch.lsx.vaddwod.d.wu loongarch.lsx.vaddwod.d.wu.w loongarch.lsx.vhaddw.d.w loongarch.lsx.vhaddw.du.wu
      loongarch.lsx.vhsubw.d.w loongarch.lsx.vhsubw.du.wu loongarch.lsx.vmulwev.d.w loongarch.lsx.vmulwev.d.wu
      loongarch.lsx.vmulwev.d.wu.w loongarch.lsx.vmulwod.d.w loongarch.lsx.vmulwod.d.wu loongarch.lsx.vmulwod.d.wu.w
      loongarch.lsx.vsubwev.d.w loongarch.lsx.vsubwev.d.wu loongarch.lsx.vsubwod.d.w loongarch.lsx.vsubwod.d.wu
- signature: vec(8,i16) <- vec(16,i8) vec(16,i8)
  attributes: nounwind
  names:
    18-: loongarch.lsx.vaddwev.h.b loongarch.lsx.vaddwev.h.bu loongarch.lsx.vaddwev.h.bu.b loongarch.lsx.vaddwod.h.b
      loongarch.lsx.vaddwod.h.bu loongarch.lsx.vaddwod.h.bu.b loongarch.lsx.vhaddw.h.b loongarch.lsx.vhaddw.hu.bu
      loongarch.lsx.vhsubw.h.b loongarch.lsx.vhsubw.hu.bu loongarch.lsx.vmulwev.h.b loongarch.lsx.vmulwev.h.bu
      loongarch.lsx.vmulwev.h.bu.b loongarch.lsx.vmulwod.h.b loongarch.lsx.vmulwod.h.bu loongarch.lsx.vmulwod.h.bu.b
      loongarch.lsx.vsubwev.h.b loongarch.lsx.vsubwev.h.bu loongarch.lsx.vsubwod.h.b loongarch.lsx.vsubwod.h.bu
- signature: vec(4,i32) <- vec(8,i16) vec(8,i16)
  attributes: nounwind
  names:
    18-: loongarch.lsx.vaddwev.w.h loongarch.lsx.vaddwev.w.hu loongarch.lsx.vaddwev.w.hu.h loongarch.lsx.vaddwod.w.h
      loongarch.lsx.vaddwod.w.hu loongarch.lsx.vaddwod.w.hu.h loongarch.lsx.vhaddw.w.h loongarch.lsx.vhaddw.wu.hu
      loongarch.lsx.vhsubw.w.h loongarch.lsx.vhsubw.wu.hu loongarch.lsx.vmulwev.w.h loongarch.lsx.vmulwev.w.hu
      loongarch.lsx.vmulwev.w.hu.h loongarch.lsx.vmulwod.w.h loongarch.lsx.vmulwod.w.hu loongarch.lsx.vmulwod.w.hu.h
      loongarch.lsx.vsubwev.w.h loongarch.lsx.vsubwev.w.hu loongarch.lsx.vsubwod.w.h loongarch.lsx.vsubwod.w.hu
- signature: vec(16,i8) <- vec(16,i8) vec(16,i8) vec(16,i8)
  attributes: nounwind
  names:
    18-: loongarch.lsx.vbitsel.v loongarch.lsx.vfrstp.b loongarch.lsx.vmadd.b loongarch.lsx.vmsub.b loongarch.lsx.vshuf.b
- signature: vec(16,i8) <- vec(16,i8) vec(16,i8) immarg(i32)
  attributes: nounwind
  names:
    18-: loongarch.lsx.vbitseli.b loongarch.lsx.vextrins.b loongarch.lsx.vfrstpi.b loongarch.lsx.vsrani.b.h
      loongarch.lsx.vsrarni.b.h loongarch.lsx.vsrlni.b.h loongarch.lsx.vsrlrni.b.h loongarch.lsx.vssrani.b.h
      loongarch.lsx.vssrani.bu.h loongarch.lsx.vssrarni.b.h loongarch.lsx.vssrarni.bu.h loongarch.lsx.vssrlni.b.h
      loongarch.lsx.vssrlni.bu.h loongarch.lsx.vssrlrni.b.h loongarch.lsx.vssrlrni.bu.h
- signature: vec(16,i8) <- vec(16,i8)
  attributes: nounwind
  names:
    18-: loongarch.lsx.vclo.b loongarch.lsx.vclz.b loongarch.lsx.vmskgez.b loongarch.lsx.vmskltz.b loongarch.lsx.vmsknz.b
      loongarch.lsx.vneg.b loongarch.lsx.vpcnt.b
- signature: vec(2,i64) <- vec(2,i64)
  attributes: nounwind
  names:
    18-: loongarch.lsx.vclo.d loongarch.lsx.vclz.d loongarch.lsx.vexth.q.d loongarch.lsx.vexth.qu.du loongarch.lsx.vextl.q.d
      loongarch.lsx.vextl.qu.du loongarch.lsx.vmskltz.d loongarch.lsx.vneg.d loongarch.lsx.vpcnt.d
- signature: vec(8,i16) <- vec(8,i16)
  attributes: nounwind
  names:
    18-: loongarch.lsx.vclo.h loongarch.lsx.vclz.h loongarch.lsx.vmskltz.h loongarch.lsx.vneg.h loongarch.lsx.vpcnt.h
- signature: vec(4,i32) <- vec(4,i32)
  attributes: nounwind
  names:
    18-: loongarch.lsx.vclo.w loongarch.lsx.vclz.w loongarch.lsx.vmskltz.w loongarch.lsx.vneg.w loongarch.lsx.vpcnt.w
- signature: vec(2,i64) <- vec(4,i32)
  attributes: nounwind
  names:
    18-: loongarch.lsx.vexth.d.w loongarch.lsx.vexth.du.wu
- signature: vec(8,i16) <- vec(16,i8)
  attributes: nounwind
  names:
    18-: loongarch.lsx.vexth.h.b loongarch.lsx.vexth.hu.bu
- signature: vec(4,i32) <- vec(8,i16)
  attributes: nounwind
  names:
    18-: loongarch.lsx.vexth.w.h loongarch.lsx.vexth.wu.hu
- signature: vec(2,i64) <- vec(2,i64) vec(2,i64) immarg(i32)
  attributes: nounwind
  names:
    18-: loongarch.lsx.vextrins.d loongarch.lsx.vshuf4i.d loongarch.lsx.vsrani.d.q loongarch.lsx.vsrarni.d.q
      loongarch.lsx.vsrlni.d.q loongarch.lsx.vsrlrni.d.q loongarch.lsx.vssrani.d.q loongarch.lsx.vssrani.du.q
      loongarch.lsx.vssrarni.d.q loongarch.lsx.vssrarni.du.q loongarch.lsx.vssrlni.d.q loongarch.lsx.vssrlni.du.q
      loongarch.lsx.vssrlrni.d.q loongarch.lsx.vssrlrni.du.q
- signature: vec(8,i16) <- vec(8,i16) vec(8,i16) immarg(i32)
  attributes: nounwind
  names:
    18-: loongarch.lsx.vextrins.h loongarch.lsx.vfrstpi.h loongarch.lsx.vsrani.h.w loongarch.lsx.vsrarni.h.w
      loongarch.lsx.vsrlni.h.w loongarch.lsx.vsrlrni.h.w loongarch.lsx.vssrani.h.w loongarch.lsx.vssrani.hu.w
      loongarch.lsx.vssrarni.h.w loongarch.lsx.vssrarni.hu.w loongarch.lsx.vssrlni.h.w loongarch.lsx.vssrlni.hu.w
      loongarch.lsx.vssrlrni.h.w loongarch.lsx.vssrlrni.hu.w
- signature: vec(4,i32) <- vec(4,i32) vec(4,i32) immarg(i32)
  attributes: nounwind
  names:
    18-: loongarch.lsx.vextrins.w loongarch.lsx.vpermi.w loongarch.lsx.vsrani.w.d loongarch.lsx.vsrarni.w.d
      loongarch.lsx.vsrlni.w.d loongarch.lsx.vsrlrni.w.d loongarch.lsx.vssrani.w.d loongarch.lsx.vssrani.wu.d
      loongarch.lsx.vssrarni.w.d loongarch.lsx.vssrarni.wu.d loongarch.lsx.vssrlni.w.d loongarch.lsx.vssrlni.wu.d
      loongarch.lsx.vssrlrni.w.d loongarch.lsx.vssrlrni.wu.d
- signature: vec(2,double) <- vec(2,double) vec(2,double)
  attributes: nounwind
  names:
    18-: loongarch.lsx.vfadd.d loongarch.lsx.vfdiv.d loongarch.lsx.vfmax.d loongarch.lsx.vfmaxa.d loongarch.lsx.vfmin.d
      loongarch.lsx.vfmina.d loongarch.lsx.vfmul.d loongarch.lsx.vfsub.d
- signature: vec(4,float) <- vec(4,float) vec(4,float)
  attributes: nounwind
  names:
    18-: loongarch.lsx.vfadd.s loongarch.lsx.vfdiv.s loongarch.lsx.vfmax.s loongarch.lsx.vfmaxa.s loongarch.lsx.vfmin.s
      loongarch.lsx.vfmina.s loongarch.lsx.vfmul.s loongarch.lsx.vfsub.s
- signature: vec(2,i64) <- vec(2,double)
  attributes: nounwind
  names:
    18-: loongarch.lsx.vfclass.d loongarch.lsx.vftint.l.d loongarch.lsx.vftint.lu.d loongarch.lsx.vftintrm.l.d
      loongarch.lsx.vftintrne.l.d loongarch.lsx.vftintrp.l.d loongarch.lsx.vftintrz.l.d loongarch.lsx.vftintrz.lu.d
- signature: vec(4,i32) <- vec(4,float)
  attributes: nounwind
  names:
    18-: loongarch.lsx.vfclass.s loongarch.lsx.vftint.w.s loongarch.lsx.vftint.wu.s loongarch.lsx.vftintrm.w.s
      loongarch.lsx.vftintrne.w.s loongarch.lsx.vftintrp.w.s loongarch.lsx.vftintrz.w.s loongarch.lsx.vftintrz.wu.s
- signature: vec(2,i64) <- vec(2,double) vec(2,double)
  attributes: nounwind
  names:
    18-: loongarch.lsx.vfcmp.caf.d loongarch.lsx.vfcmp.ceq.d loongarch.lsx.vfcmp.cle.d loongarch.lsx.vfcmp.clt.d
      loongarch.lsx.vfcmp.cne.d loongarch.lsx.vfcmp.cor.d loongarch.lsx.vfcmp.cueq.d loongarch.lsx.vfcmp.cule.d
      loongarch.lsx.vfcmp.cult.d loongarch.lsx.vfcmp.cun.d loongarch.lsx.vfcmp.cune.d loongarch.lsx.vfcmp.saf.d
      loongarch.lsx.vfcmp.seq.d loongarch.lsx.vfcmp.sle.d loongarch.lsx.vfcmp.slt.d loongarch.lsx.vfcmp.sne.d
      loongarch.lsx.vfcmp.sor.d loongarch.lsx.vfcmp.sueq.d loongarch.lsx.vfcmp.sule.d loongarch.lsx.vfcmp.sult.d
      loongarch.lsx.vfcmp.sun.d loongarch.lsx.vfcmp.sune.d
- signature: vec(4,i32) <- vec(4,float) vec(4,float)
  attributes: nounwind
  names:
    18-: loongarch.lsx.vfcmp.caf.s loongarch.lsx.vfcmp.ceq.s loongarch.lsx.vfcmp.cle.s loongarch.lsx.vfcmp.clt.s
      loongarch.lsx.vfcmp.cne.s loongarch.lsx.vfcmp.cor.s loongarch.lsx.vfcmp.cueq.s loongarch.lsx.vfcmp.cule.s
      loongarch.lsx.vfcmp.cult.s loongarch.lsx.vfcmp.cun.s loongarch.lsx.vfcmp.cune.s loongarch.lsx.vfcmp.saf.s
      loongarch.lsx.vfcmp.seq.s loongarch.lsx.vfcmp.sle.s loongarch.lsx.vfcmp.slt.s loongarch.lsx.vfcmp.sne.s
      loongarch.lsx.vfcmp.sor.s loongarch.lsx.vfcmp.sueq.s loongarch.lsx.vfcmp.sule.s loongarch.lsx.vfcmp.sult.s
      loongarch.lsx.vfcmp.sun.s loongarch.lsx.vfcmp.sune.s
- signature: vec(8,i16) <- vec(4,float) vec(4,float)
  attributes: nounwind
  names:
    18-: loongarch.lsx.vfcvt.h.s
- signature: vec(4,float) <- vec(2,double) vec(2,double)
  attributes: nounwind
  names:
    18-: loongarch.lsx.vfcvt.s.d
- signature: vec(2,double) <- vec(4,float)
  attributes: nounwind
  names:
    18-: loongarch.lsx.vfcvth.d.s loongarch.lsx.vfcvtl.d.s
- signature: vec(4,float) <- vec(8,i16)
  attributes: nounwind
  names:
    18-: loongarch.lsx.vfcvth.s.h loongarch.lsx.vfcvtl.s.h
- signature: vec(2,double) <- vec(2,i64)
  attributes: nounwind
  names:
    18-: loongarch.lsx.vffint.d.l loongarch.lsx.vffint.d.lu
- signature: vec(4,float) <- vec(2,i64) vec(2,i64)
  attributes: nounwind
  names:
    18-: loongarch.lsx.vffint.s.l
- signature: vec(4,float) <- vec(4,i32)
  attributes: nounwind
  names:
    18-: loongarch.lsx.vffint.s.w loongarch.lsx.vffint.s.wu
- signature: vec(2,double) <- vec(4,i32)
  attributes: nounwind
  names:
    18-: loongarch.lsx.vffinth.d.w loongarch.lsx.vffintl.d.w
- signature: vec(2,double) <- vec(2,double)
  attributes: nounwind
  names:
    18-: loongarch.lsx.vflogb.d loongarch.lsx.vfrecip.d loongarch.lsx.vfrecipe.d loongarch.lsx.vfrint.d loongarch.lsx.vfrintrm.d
      loongarch.lsx.vfrintrne.d loongarch.lsx.vfrintrp.d loongarch.lsx.vfrintrz.d loongarch.lsx.vfrsqrt.d
      loongarch.lsx.vfrsqrte.d loongarch.lsx.vfsqrt.d
- signature: vec(4,float) <- vec(4,float)
  attributes: nounwind
  names:
    18-: loongarch.lsx.vflogb.s loongarch.lsx.vfrecip.s loongarch.lsx.vfrecipe.s loongarch.lsx.vfrint.s loongarch.lsx.vfrintrm.s
      loongarch.lsx.vfrintrne.s loongarch.lsx.vfrintrp.s loongarch.lsx.vfrintrz.s loongarch.lsx.vfrsqrt.s
      loongarch.lsx.vfrsqrte.s loongarch.lsx.vfsqrt.s
- signature: vec(2,double) <- vec(2,double) vec(2,double) vec(2,double)
  attributes: nounwind
  names:
    18-: loongarch.lsx.vfmadd.d loongarch.lsx.vfmsub.d loongarch.lsx.vfnmadd.d loongarch.lsx.vfnmsub.d
- signature: vec(4,float) <- vec(4,float) vec(4,float) vec(4,float)
  attributes: nounwind
  names:
    18-: loongarch.lsx.vfmadd.s loongarch.lsx.vfmsub.s loongarch.lsx.vfnmadd.s loongarch.lsx.vfnmsub.s
- signature: vec(8,i16) <- vec(8,i16) vec(8,i16) vec(8,i16)
  attributes: nounwind
  names:
    18-: loongarch.lsx.vfrstp.h loongarch.lsx.vmadd.h loongarch.lsx.vmsub.h loongarch.lsx.vshuf.h
- signature: vec(4,i32) <- vec(2,double) vec(2,double)
  attributes: nounwind
  names:
    18-: loongarch.lsx.vftint.w.d loongarch.lsx.vftintrm.w.d loongarch.lsx.vftintrne.w.d loongarch.lsx.vftintrp.w.d
      loongarch.lsx.vftintrz.w.d
- signature: vec(2,i64) <- vec(4,float)
  attributes: nounwind
  names:
    18-: loongarch.lsx.vftinth.l.s loongarch.lsx.vftintl.l.s loongarch.lsx.vftintrmh.l.s loongarch.lsx.vftintrml.l.s
      loongarch.lsx.vftintrneh.l.s loongarch.lsx.vftintrnel.l.s loongarch.lsx.vftintrph.l.s loongarch.lsx.vftintrpl.l.s
      loongarch.lsx.vftintrzh.l.s loongarch.lsx.vftintrzl.l.s
- signature: vec(16,i8) <- vec(16,i8) i32 immarg(i32)
  attributes: nounwind
  names:
    18-: loongarch.lsx.vinsgr2vr.b
- signature: vec(2,i64) <- vec(2,i64) i64 immarg(i32)
  attributes: nounwind
  names:
    18-: loongarch.lsx.vinsgr2vr.d
- signature: vec(8,i16) <- vec(8,i16) i32 immarg(i32)
  attributes: nounwind
  names:
    18-: loongarch.lsx.vinsgr2vr.h
- signature: vec(4,i32) <- vec(4,i32) i32 immarg(i32)
  attributes: nounwind
  names:
    18-: loongarch.lsx.vinsgr2vr.w
- signature: vec(16,i8) <- ptr immarg(i32)
  attributes: nounwind
  names:
    18-: loongarch.lsx.vld loongarch.lsx.vldrepl.b
- signature: vec(2,i64) <- immarg(i32)
  attributes: nounwind
  names:
    18-: loongarch.lsx.vldi loongarch.lsx.vrepli.d
- signature: vec(2,i64) <- ptr immarg(i32)
  attributes: nounwind
  names:
    18-: loongarch.lsx.vldrepl.d
- signature: vec(8,i16) <- ptr immarg(i32)
  attributes: nounwind
  names:
    18-: loongarch.lsx.vldrepl.h
- signature: vec(4,i32) <- ptr immarg(i32)
  attributes: nounwind
  names:
    18-: loongarch.lsx.vldrepl.w
- signature: vec(16,i8) <- ptr i64
  attributes: nounwind
  names:
    18-: loongarch.lsx.vldx
- signature: vec(2,i64) <- vec(2,i64) vec(2,i64) vec(2,i64)
  attributes: nounwind
  names:
    18-: loongarch.lsx.vmadd.d loongarch.lsx.vmaddwev.q.d loongarch.lsx.vmaddwev.q.du loongarch.lsx.vmaddwev.q.du.d
      loongarch.lsx.vmaddwod.q.d loongarch.lsx.vmaddwod.q.du loongarch.lsx.vmaddwod.q.du.d loongarch.lsx.vmsub.d
      loongarch.lsx.vshuf.d
- signature: vec(4,i32) <- vec(4,i32) vec(4,i32) vec(4,i32)
  attributes: nounwind
  names:
    18-: loongarch.lsx.vmadd.w loongarch.lsx.vmsub.w loongarch.lsx.vshuf.w
- signature: vec(2,i64) <- vec(2,i64) vec(4,i32) vec(4,i32)
  attributes: nounwind
  names:
    18-: loongarch.lsx.vmaddwev.d.w loongarch.lsx.vmaddwev.d.wu loongarch.lsx.vmaddwev.d.wu.w loongarch.lsx.vmaddwod.d.w
      loongarch.lsx.vmaddwod.d.wu loongarch.lsx.vmaddwod.d.wu.w
- signature: vec(8,i16) <- vec(8,i16) vec(16,i8) vec(16,i8)
  attributes: nounwind
  names:
    18-: loongarch.lsx.vmaddwev.h.b loongarch.lsx.vmaddwev.h.bu loongarch.lsx.vmaddwev.h.bu.b loongarch.lsx.vmaddwod.h.b
      loongarch.lsx.vmaddwod.h.bu loongarch.lsx.vmaddwod.h.bu.b
- signature: vec(4,i32) <- vec(4,i32) vec(8,i16) vec(8,i16)
  attributes: nounwind
  names:
    18-: loongarch.lsx.vmaddwev.w.h loongarch.lsx.vmaddwev.w.hu loongarch.lsx.vmaddwev.w.hu.h loongarch.lsx.vmaddwod.w.h
      loongarch.lsx.vmaddwod.w.hu loongarch.lsx.vmaddwod.w.hu.h
- signature: i32 <- vec(16,i8) immarg(i32)
  attributes: nounwind
  names:
    18-: loongarch.lsx.vpickve2gr.b loongarch.lsx.vpickve2gr.bu
- signature: i64 <- vec(2,i64) immarg(i32)
  attributes: nounwind
  names:
    18-: loongarch.lsx.vpickve2gr.d loongarch.lsx.vpickve2gr.du
- signature: i32 <- vec(8,i16) immarg(i32)
  attributes: nounwind
  names:
    18-: loongarch.lsx.vpickve2gr.h loongarch.lsx.vpickve2gr.hu
- signature: i32 <- vec(4,i32) immarg(i32)
  attributes: nounwind
  names:
    18-: loongarch.lsx.vpickve2gr.w loongarch.lsx.vpickve2gr.wu
- signature: vec(16,i8) <- i32
  attributes: nounwind
  names:
    18-: loongarch.lsx.vreplgr2vr.b
- signature: vec(2,i64) <- i64
  attributes: nounwind
  names:
    18-: loongarch.lsx.vreplgr2vr.d
- signature: vec(8,i16) <- i32
  attributes: nounwind
  names:
    18-: loongarch.lsx.vreplgr2vr.h
- signature: vec(4,i32) <- i32
  attributes: nounwind
  names:
    18-: loongarch.lsx.vreplgr2vr.w
- signature: vec(16,i8) <- immarg(i32)
  attributes: nounwind
  names:
    18-: loongarch.lsx.vrepli.b
- signature: vec(8,i16) <- immarg(i32)
  attributes: nounwind
  names:
    18-: loongarch.lsx.vrepli.h
- signature: vec(4,i32) <- immarg(i32)
  attributes: nounwind
  names:
    18-: loongarch.lsx.vrepli.w
- signature: vec(16,i8) <- vec(16,i8) i32
  attributes: nounwind
  names:
    18-: loongarch.lsx.vreplve.b
- signature: vec(2,i64) <- vec(2,i64) i32
  attributes: nounwind
  names:
    18-: loongarch.lsx.vreplve.d
- signature: vec(8,i16) <- vec(8,i16) i32
  attributes: nounwind
  names:
    18-: loongarch.lsx.vreplve.h
- signature: vec(4,i32) <- vec(4,i32) i32
  attributes: nounwind
  names:
    18-: loongarch.lsx.vreplve.w
- signature: vec(2,i64) <- vec(4,i32) immarg(i32)
  attributes: nounwind
  names:
    18-: loongarch.lsx.vsllwil.d.w loongarch.lsx.vsllwil.du.wu
- signature: vec(8,i16) <- vec(16,i8) immarg(i32)
  attributes: nounwind
  names:
    18-: loongarch.lsx.vsllwil.h.b loongarch.lsx.vsllwil.hu.bu
- signature: vec(4,i32) <- vec(8,i16) immarg(i32)
  attributes: nounwind
  names:
    18-: loongarch.lsx.vsllwil.w.h loongarch.lsx.vsllwil.wu.hu
- signature: vec(16,i8) <- vec(8,i16) vec(8,i16)
  attributes: nounwind
  names:
    18-: loongarch.lsx.vsran.b.h loongarch.lsx.vsrarn.b.h loongarch.lsx.vsrln.b.h loongarch.lsx.vsrlrn.b.h
      loongarch.lsx.vssran.b.h loongarch.lsx.vssran.bu.h loongarch.lsx.vssrarn.b.h loongarch.lsx.vssrarn.bu.h
      loongarch.lsx.vssrln.b.h loongarch.lsx.vssrln.bu.h loongarch.lsx.vssrlrn.b.h loongarch.lsx.vssrlrn.bu.h
- signature: vec(8,i16) <- vec(4,i32) vec(4,i32)
  attributes: nounwind
  names:
    18-: loongarch.lsx.vsran.h.w loongarch.lsx.vsrarn.h.w loongarch.lsx.vsrln.h.w loongarch.lsx.vsrlrn.h.w
      loongarch.lsx.vssran.h.w loongarch.lsx.vssran.hu.w loongarch.lsx.vssrarn.h.w loongarch.lsx.vssrarn.hu.w
      loongarch.lsx.vssrln.h.w loongarch.lsx.vssrln.hu.w loongarch.lsx.vssrlrn.h.w loongarch.lsx.vssrlrn.hu.w
- signature: vec(4,i32) <- vec(2,i64) vec(2,i64)
  attributes: nounwind
  names:
    18-: loongarch.lsx.vsran.w.d loongarch.lsx.vsrarn.w.d loongarch.lsx.vsrln.w.d loongarch.lsx.vsrlrn.w.d
      loongarch.lsx.vssran.w.d loongarch.lsx.vssran.wu.d loongarch.lsx.vssrarn.w.d loongarch.lsx.vssrarn.wu.d
      loongarch.lsx.vssrln.w.d loongarch.lsx.vssrln.wu.d loongarch.lsx.vssrlrn.w.d loongarch.lsx.vssrlrn.wu.d
- signature: void <- vec(16,i8) ptr immarg(i32)
  attributes: nounwind
  names:
    18-: loongarch.lsx.vst
- signature: void <- vec(16,i8) ptr immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    18-: loongarch.lsx.vstelm.b
- signature: void <- vec(2,i64) ptr immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    18-: loongarch.lsx.vstelm.d
- signature: void <- vec(8,i16) ptr immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    18-: loongarch.lsx.vstelm.h
- signature: void <- vec(4,i32) ptr immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    18-: loongarch.lsx.vstelm.w
- signature: void <- vec(16,i8) ptr i64
  attributes: nounwind
  names:
    18-: loongarch.lsx.vstx
- signature: i32 <- any(pointer,scalar) i32 i32 immarg(i32)
  attributes: nounwind
  names:
    16-: loongarch.masked.atomicrmw.add.i32 loongarch.masked.atomicrmw.nand.i32 loongarch.masked.atomicrmw.sub.i32
      loongarch.masked.atomicrmw.umax.i32 loongarch.masked.atomicrmw.umin.i32 loongarch.masked.atomicrmw.xchg.i32
- signature: i64 <- any(pointer,scalar) i64 i64 immarg(i64)
  attributes: nounwind
  names:
    16-: loongarch.masked.atomicrmw.add.i64 loongarch.masked.atomicrmw.nand.i64 loongarch.masked.atomicrmw.sub.i64
      loongarch.masked.atomicrmw.umax.i64 loongarch.masked.atomicrmw.umin.i64 loongarch.masked.atomicrmw.xchg.i64
- signature: i32 <- any(pointer,scalar) i32 i32 i32 immarg(i32)
  attributes: nounwind
  names:
    21-: loongarch.masked.atomicrmw.max.i32 loongarch.masked.atomicrmw.min.i32 loongarch.masked.cmpxchg.i32
- signature: i64 <- any(pointer,scalar) i64 i64 i64 immarg(i64)
  attributes: nounwind
  names:
    16-: loongarch.masked.atomicrmw.max.i64 loongarch.masked.atomicrmw.min.i64 loongarch.masked.cmpxchg.i64
- signature: void <- immarg(i32) i32
  attributes: nounwind
  names:
    16-: loongarch.movgr2fcsr
