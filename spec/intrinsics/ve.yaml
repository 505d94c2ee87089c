# Written by gen/import; docs/spec.md describes the notation.
- signature: vec(512,i1) <- vec(512,i1) vec(512,i1)
  attributes: nounwind
  names:
    12-: ve.vl.andm.MMM ve.vl.eqvm.MMM ve.vl.nndm.MMM ve.vl.orm.MMM ve.vl.xorm.MMM
- signature: vec(256,i1) <- vec(256,i1) vec(256,i1)
  attributes: nounwind
  names:
    12-: ve.vl.andm.mmm ve.vl.eqvm.mmm ve.vl.nndm.mmm ve.vl.orm.mmm ve.vl.xorm.mmm
- signature: vec(256,i1) <- vec(512,i1)
  attributes: nounwind
  names:
    12-: ve.vl.extract.vm512l ve.vl.extract.vm512u
- signature: void <- i32
  attributes: nounwind
  names:
    15-: ve.vl.fencec.s ve.vl.fencem.s
- signature: void <-
  attributes: nounwind
  names:
    15-: ve.vl.fencei
    12-: ve.vl.svob
- signature: i64 <- i64 i32
  attributes: nounwind
  names:
    15-: ve.vl.fidcr.sss
- signature: vec(512,i1) <- vec(512,i1) vec(256,i1)
  attributes: nounwind
  names:
    12-: ve.vl.insert.vm512l ve.vl.insert.vm512u
- signature: i64 <- i64 i64
  attributes: nounwind
  names:
    15-: ve.vl.lcr.sss
- signature: vec(256,double) <- vec(256,double) i32 i64
  attributes: nounwind
  names:
    12-: ve.vl.lsv.vvss
- signature: vec(512,i1) <- vec(512,i1) i64 i64
  attributes: nounwind
  names:
    12-: ve.vl.lvm.MMss
- signature: vec(256,i1) <- vec(256,i1) i64 i64
  attributes: nounwind
  names:
    12-: ve.vl.lvm.mmss
- signature: double <- vec(256,double) i32
  attributes: nounwind
  names:
    12-: ve.vl.lvsd.svs
- signature: i64 <- vec(256,double) i32
  attributes: nounwind
  names:
    12-: ve.vl.lvsl.svs
- signature: float <- vec(256,double) i32
  attributes: nounwind
  names:
    12-: ve.vl.lvss.svs
- signature: i64 <- vec(256,i1) i32
  attributes: nounwind
  names:
    12-: ve.vl.lzvm.sml ve.vl.pcvm.sml ve.vl.tovm.sml
- signature: vec(512,i1) <- vec(512,i1)
  attributes: nounwind
  names:
    12-: ve.vl.negm.MM
- signature: vec(256,i1) <- vec(256,i1)
  attributes: nounwind
  names:
    12-: ve.vl.negm.mm
- signature: i64 <- ptr
  attributes: nounwind
  names:
    12-: ve.vl.pack.f32a
- signature: i64 <- ptr ptr
  attributes: nounwind
  names:
    12-: ve.vl.pack.f32p
- signature: void <- i64 ptr i32
  attributes: nounwind
  names:
    12-: ve.vl.pfchv.ssl ve.vl.pfchvnc.ssl
- signature: vec(256,double) <- i64 vec(256,double) vec(512,i1) vec(256,double) i32
  attributes: nounwind
  names:
    12-: ve.vl.pvadds.vsvMvl ve.vl.pvaddu.vsvMvl ve.vl.pvand.vsvMvl ve.vl.pvcmps.vsvMvl ve.vl.pvcmpu.vsvMvl ve.vl.pveqv.vsvMvl
      ve.vl.pvfadd.vsvMvl ve.vl.pvfcmp.vsvMvl ve.vl.pvfmax.vsvMvl ve.vl.pvfmin.vsvMvl ve.vl.pvfmul.vsvMvl ve.vl.pvfsub.vsvMvl
      ve.vl.pvmaxs.vsvMvl ve.vl.pvmins.vsvMvl ve.vl.pvor.vsvMvl ve.vl.pvsubs.vsvMvl ve.vl.pvsubu.vsvMvl ve.vl.pvxor.vsvMvl
- signature: vec(256,double) <- i64 vec(256,double) i32
  attributes: nounwind
  names:
    12-: ve.vl.pvadds.vsvl ve.vl.pvaddu.vsvl ve.vl.pvand.vsvl ve.vl.pvbrd.vsvl ve.vl.pvcmps.vsvl ve.vl.pvcmpu.vsvl
      ve.vl.pveqv.vsvl ve.vl.pvfadd.vsvl ve.vl.pvfcmp.vsvl ve.vl.pvfmax.vsvl ve.vl.pvfmin.vsvl ve.vl.pvfmul.vsvl
      ve.vl.pvfsub.vsvl ve.vl.pvmaxs.vsvl ve.vl.pvmins.vsvl ve.vl.pvor.vsvl ve.vl.pvsubs.vsvl ve.vl.pvsubu.vsvl
      ve.vl.pvxor.vsvl ve.vl.vaddsl.vsvl ve.vl.vaddul.vsvl ve.vl.vand.vsvl ve.vl.vbrdl.vsvl ve.vl.vcmpsl.vsvl
      ve.vl.vcmpul.vsvl ve.vl.vdivsl.vsvl ve.vl.vdivul.vsvl ve.vl.veqv.vsvl ve.vl.vmaxsl.vsvl ve.vl.vminsl.vsvl
      ve.vl.vmulsl.vsvl ve.vl.vmulul.vsvl ve.vl.vor.vsvl ve.vl.vsubsl.vsvl ve.vl.vsubul.vsvl ve.vl.vxor.vsvl
- signature: vec(256,double) <- i64 vec(256,double) vec(256,double) i32
  attributes: nounwind
  names:
    12-: ve.vl.pvadds.vsvvl ve.vl.pvaddu.vsvvl ve.vl.pvand.vsvvl ve.vl.pvcmps.vsvvl ve.vl.pvcmpu.vsvvl ve.vl.pveqv.vsvvl
      ve.vl.pvfadd.vsvvl ve.vl.pvfcmp.vsvvl ve.vl.pvfmad.vsvvl ve.vl.pvfmax.vsvvl ve.vl.pvfmin.vsvvl ve.vl.pvfmsb.vsvvl
      ve.vl.pvfmul.vsvvl ve.vl.pvfnmad.vsvvl ve.vl.pvfnmsb.vsvvl ve.vl.pvfsub.vsvvl ve.vl.pvmaxs.vsvvl ve.vl.pvmins.vsvvl
      ve.vl.pvor.vsvvl ve.vl.pvsubs.vsvvl ve.vl.pvsubu.vsvvl ve.vl.pvxor.vsvvl ve.vl.vaddsl.vsvvl ve.vl.vaddul.vsvvl
      ve.vl.vand.vsvvl ve.vl.vcmpsl.vsvvl ve.vl.vcmpul.vsvvl ve.vl.vdivsl.vsvvl ve.vl.vdivul.vsvvl ve.vl.veqv.vsvvl
      ve.vl.vmaxsl.vsvvl ve.vl.vminsl.vsvvl ve.vl.vmulsl.vsvvl ve.vl.vmulul.vsvvl ve.vl.vor.vsvvl ve.vl.vsubsl.vsvvl
      ve.vl.vsubul.vsvvl ve.vl.vxor.vsvvl
- signature: vec(256,double) <- vec(256,double) vec(256,double) vec(512,i1) vec(256,double) i32
  attributes: nounwind
  names:
    12-: ve.vl.pvadds.vvvMvl ve.vl.pvaddu.vvvMvl ve.vl.pvand.vvvMvl ve.vl.pvcmps.vvvMvl ve.vl.pvcmpu.vvvMvl ve.vl.pveqv.vvvMvl
      ve.vl.pvfadd.vvvMvl ve.vl.pvfcmp.vvvMvl ve.vl.pvfmax.vvvMvl ve.vl.pvfmin.vvvMvl ve.vl.pvfmul.vvvMvl ve.vl.pvfsub.vvvMvl
      ve.vl.pvmaxs.vvvMvl ve.vl.pvmins.vvvMvl ve.vl.pvor.vvvMvl ve.vl.pvsla.vvvMvl ve.vl.pvsll.vvvMvl ve.vl.pvsra.vvvMvl
      ve.vl.pvsrl.vvvMvl ve.vl.pvsubs.vvvMvl ve.vl.pvsubu.vvvMvl ve.vl.pvxor.vvvMvl ve.vl.vmrgw.vvvMvl
- signature: vec(256,double) <- vec(256,double) vec(256,double) i32
  attributes: nounwind
  names:
    15-: ve.vl.pvbrv.vvvl ve.vl.pvbrvlo.vvvl ve.vl.pvbrvup.vvvl ve.vl.pvldz.vvvl ve.vl.pvldzlo.vvvl ve.vl.pvldzup.vvvl
      ve.vl.pvpcnt.vvvl ve.vl.pvpcntlo.vvvl ve.vl.pvpcntup.vvvl ve.vl.vbrv.vvvl ve.vl.vldz.vvvl ve.vl.vpcnt.vvvl
    12-: ve.vl.pvadds.vvvl ve.vl.pvaddu.vvvl ve.vl.pvand.vvvl ve.vl.pvcmps.vvvl ve.vl.pvcmpu.vvvl ve.vl.pvcvtsw.vvvl
      ve.vl.pvcvtws.vvvl ve.vl.pvcvtwsrz.vvvl ve.vl.pveqv.vvvl ve.vl.pvfadd.vvvl ve.vl.pvfcmp.vvvl ve.vl.pvfmax.vvvl
      ve.vl.pvfmin.vvvl ve.vl.pvfmul.vvvl ve.vl.pvfsub.vvvl ve.vl.pvmaxs.vvvl ve.vl.pvmins.vvvl ve.vl.pvor.vvvl
      ve.vl.pvrcp.vvvl ve.vl.pvrsqrt.vvvl ve.vl.pvrsqrtnex.vvvl ve.vl.pvsla.vvvl ve.vl.pvsll.vvvl ve.vl.pvsra.vvvl
      ve.vl.pvsrl.vvvl ve.vl.pvsubs.vvvl ve.vl.pvsubu.vvvl ve.vl.pvxor.vvvl ve.vl.vaddsl.vvvl ve.vl.vaddswsx.vvvl
      ve.vl.vaddswzx.vvvl ve.vl.vaddul.vvvl ve.vl.vadduw.vvvl ve.vl.vand.vvvl ve.vl.vcmpsl.vvvl ve.vl.vcmpswsx.vvvl
      ve.vl.vcmpswzx.vvvl ve.vl.vcmpul.vvvl ve.vl.vcmpuw.vvvl ve.vl.vcvtdl.vvvl ve.vl.vcvtds.vvvl ve.vl.vcvtdw.vvvl
      ve.vl.vcvtld.vvvl ve.vl.vcvtldrz.vvvl ve.vl.vcvtsd.vvvl ve.vl.vcvtsw.vvvl ve.vl.vcvtwdsx.vvvl ve.vl.vcvtwdsxrz.vvvl
      ve.vl.vcvtwdzx.vvvl ve.vl.vcvtwdzxrz.vvvl ve.vl.vcvtwssx.vvvl ve.vl.vcvtwssxrz.vvvl ve.vl.vcvtwszx.vvvl
      ve.vl.vcvtwszxrz.vvvl ve.vl.vdivsl.vvvl ve.vl.vdivswsx.vvvl ve.vl.vdivswzx.vvvl ve.vl.vdivul.vvvl ve.vl.vdivuw.vvvl
      ve.vl.veqv.vvvl ve.vl.vfaddd.vvvl ve.vl.vfadds.vvvl ve.vl.vfcmpd.vvvl ve.vl.vfcmps.vvvl ve.vl.vfdivd.vvvl
      ve.vl.vfdivs.vvvl ve.vl.vfmaxd.vvvl ve.vl.vfmaxs.vvvl ve.vl.vfmind.vvvl ve.vl.vfmins.vvvl ve.vl.vfmuld.vvvl
      ve.vl.vfmuls.vvvl ve.vl.vfrmaxdfst.vvvl ve.vl.vfrmaxdlst.vvvl ve.vl.vfrmaxsfst.vvvl ve.vl.vfrmaxslst.vvvl
      ve.vl.vfrmindfst.vvvl ve.vl.vfrmindlst.vvvl ve.vl.vfrminsfst.vvvl ve.vl.vfrminslst.vvvl ve.vl.vfsqrtd.vvvl
      ve.vl.vfsqrts.vvvl ve.vl.vfsubd.vvvl ve.vl.vfsubs.vvvl ve.vl.vmaxsl.vvvl ve.vl.vmaxswsx.vvvl ve.vl.vmaxswzx.vvvl
      ve.vl.vminsl.vvvl ve.vl.vminswsx.vvvl ve.vl.vminswzx.vvvl ve.vl.vmulsl.vvvl ve.vl.vmulslw.vvvl ve.vl.vmulswsx.vvvl
      ve.vl.vmulswzx.vvvl ve.vl.vmulul.vvvl ve.vl.vmuluw.vvvl ve.vl.vor.vvvl ve.vl.vrcpd.vvvl ve.vl.vrcps.vvvl
      ve.vl.vrmaxslfst.vvvl ve.vl.vrmaxsllst.vvvl ve.vl.vrmaxswfstsx.vvvl ve.vl.vrmaxswfstzx.vvvl ve.vl.vrmaxswlstsx.vvvl
      ve.vl.vrmaxswlstzx.vvvl ve.vl.vrminslfst.vvvl ve.vl.vrminsllst.vvvl ve.vl.vrminswfstsx.vvvl ve.vl.vrminswfstzx.vvvl
      ve.vl.vrminswlstsx.vvvl ve.vl.vrminswlstzx.vvvl ve.vl.vrsqrtd.vvvl ve.vl.vrsqrtdnex.vvvl ve.vl.vrsqrts.vvvl
      ve.vl.vrsqrtsnex.vvvl ve.vl.vslal.vvvl ve.vl.vslawsx.vvvl ve.vl.vslawzx.vvvl ve.vl.vsll.vvvl ve.vl.vsral.vvvl
      ve.vl.vsrawsx.vvvl ve.vl.vsrawzx.vvvl ve.vl.vsrl.vvvl ve.vl.vsubsl.vvvl ve.vl.vsubswsx.vvvl ve.vl.vsubswzx.vvvl
      ve.vl.vsubul.vvvl ve.vl.vsubuw.vvvl ve.vl.vxor.vvvl
- signature: vec(256,double) <- vec(256,double) vec(256,double) vec(256,double) i32
  attributes: nounwind
  names:
    12-: ve.vl.pvadds.vvvvl ve.vl.pvaddu.vvvvl ve.vl.pvand.vvvvl ve.vl.pvcmps.vvvvl ve.vl.pvcmpu.vvvvl ve.vl.pveqv.vvvvl
      ve.vl.pvfadd.vvvvl ve.vl.pvfcmp.vvvvl ve.vl.pvfmad.vvvvl ve.vl.pvfmax.vvvvl ve.vl.pvfmin.vvvvl ve.vl.pvfmsb.vvvvl
      ve.vl.pvfmul.vvvvl ve.vl.pvfnmad.vvvvl ve.vl.pvfnmsb.vvvvl ve.vl.pvfsub.vvvvl ve.vl.pvmaxs.vvvvl ve.vl.pvmins.vvvvl
      ve.vl.pvor.vvvvl ve.vl.pvsla.vvvvl ve.vl.pvsll.vvvvl ve.vl.pvsra.vvvvl ve.vl.pvsrl.vvvvl ve.vl.pvsubs.vvvvl
      ve.vl.pvsubu.vvvvl ve.vl.pvxor.vvvvl ve.vl.vaddsl.vvvvl ve.vl.vaddswsx.vvvvl ve.vl.vaddswzx.vvvvl ve.vl.vaddul.vvvvl
      ve.vl.vadduw.vvvvl ve.vl.vand.vvvvl ve.vl.vcmpsl.vvvvl ve.vl.vcmpswsx.vvvvl ve.vl.vcmpswzx.vvvvl ve.vl.vcmpul.vvvvl
      ve.vl.vcmpuw.vvvvl ve.vl.vdivsl.vvvvl ve.vl.vdivswsx.vvvvl ve.vl.vdivswzx.vvvvl ve.vl.vdivul.vvvvl ve.vl.vdivuw.vvvvl
      ve.vl.veqv.vvvvl ve.vl.vfaddd.vvvvl ve.vl.vfadds.vvvvl ve.vl.vfcmpd.vvvvl ve.vl.vfcmps.vvvvl ve.vl.vfdivd.vvvvl
      ve.vl.vfdivs.vvvvl ve.vl.vfmadd.vvvvl ve.vl.vfmads.vvvvl ve.vl.vfmaxd.vvvvl ve.vl.vfmaxs.vvvvl ve.vl.vfmind.vvvvl
      ve.vl.vfmins.vvvvl ve.vl.vfmsbd.vvvvl ve.vl.vfmsbs.vvvvl ve.vl.vfmuld.vvvvl ve.vl.vfmuls.vvvvl ve.vl.vfnmadd.vvvvl
      ve.vl.vfnmads.vvvvl ve.vl.vfnmsbd.vvvvl ve.vl.vfnmsbs.vvvvl ve.vl.vfsubd.vvvvl ve.vl.vfsubs.vvvvl ve.vl.vmaxsl.vvvvl
      ve.vl.vmaxswsx.vvvvl ve.vl.vmaxswzx.vvvvl ve.vl.vminsl.vvvvl ve.vl.vminswsx.vvvvl ve.vl.vminswzx.vvvvl
      ve.vl.vmulsl.vvvvl ve.vl.vmulslw.vvvvl ve.vl.vmulswsx.vvvvl ve.vl.vmulswzx.vvvvl ve.vl.vmulul.vvvvl ve.vl.vmuluw.vvvvl
      ve.vl.vor.vvvvl ve.vl.vslal.vvvvl ve.vl.vslawsx.vvvvl ve.vl.vslawzx.vvvvl ve.vl.vsll.vvvvl ve.vl.vsral.vvvvl
      ve.vl.vsrawsx.vvvvl ve.vl.vsrawzx.vvvvl ve.vl.vsrl.vvvvl ve.vl.vsubsl.vvvvl ve.vl.vsubswsx.vvvvl ve.vl.vsubswzx.vvvvl
      ve.vl.vsubul.vvvvl ve.vl.vsubuw.vvvvl ve.vl.vxor.vvvvl
- signature: vec(256,double) <- i64 vec(512,i1) vec(256,double) i32
  attributes: nounwind
  names:
    12-: ve.vl.pvbrd.vsMvl
- signature: vec(256,double) <- i64 i32
  attributes: nounwind
  names:
    12-: ve.vl.pvbrd.vsl ve.vl.vbrdl.vsl
- signature: vec(256,double) <- vec(256,double) vec(512,i1) vec(256,double) i32
  attributes: nounwind
  names:
    15-: ve.vl.pvbrv.vvMvl ve.vl.pvldz.vvMvl ve.vl.pvpcnt.vvMvl
    12-: ve.vl.pvcvtws.vvMvl ve.vl.pvcvtwsrz.vvMvl
- signature: vec(256,double) <- vec(256,double) i32
  attributes: nounwind
  names:
    15-: ve.vl.pvbrv.vvl ve.vl.pvbrvlo.vvl ve.vl.pvbrvup.vvl ve.vl.pvldz.vvl ve.vl.pvldzlo.vvl ve.vl.pvldzup.vvl ve.vl.pvpcnt.vvl
      ve.vl.pvpcntlo.vvl ve.vl.pvpcntup.vvl ve.vl.vbrv.vvl ve.vl.vldz.vvl ve.vl.vpcnt.vvl
    12-: ve.vl.pvcvtsw.vvl ve.vl.pvcvtws.vvl ve.vl.pvcvtwsrz.vvl ve.vl.pvrcp.vvl ve.vl.pvrsqrt.vvl ve.vl.pvrsqrtnex.vvl
      ve.vl.pvseq.vvl ve.vl.pvseqlo.vvl ve.vl.pvsequp.vvl ve.vl.vcvtdl.vvl ve.vl.vcvtds.vvl ve.vl.vcvtdw.vvl ve.vl.vcvtld.vvl
      ve.vl.vcvtldrz.vvl ve.vl.vcvtsd.vvl ve.vl.vcvtsw.vvl ve.vl.vcvtwdsx.vvl ve.vl.vcvtwdsxrz.vvl ve.vl.vcvtwdzx.vvl
      ve.vl.vcvtwdzxrz.vvl ve.vl.vcvtwssx.vvl ve.vl.vcvtwssxrz.vvl ve.vl.vcvtwszx.vvl ve.vl.vcvtwszxrz.vvl
      ve.vl.vfrmaxdfst.vvl ve.vl.vfrmaxdlst.vvl ve.vl.vfrmaxsfst.vvl ve.vl.vfrmaxslst.vvl ve.vl.vfrmindfst.vvl
      ve.vl.vfrmindlst.vvl ve.vl.vfrminsfst.vvl ve.vl.vfrminslst.vvl ve.vl.vfsqrtd.vvl ve.vl.vfsqrts.vvl ve.vl.vfsumd.vvl
      ve.vl.vfsums.vvl ve.vl.vrand.vvl ve.vl.vrcpd.vvl ve.vl.vrcps.vvl ve.vl.vrmaxslfst.vvl ve.vl.vrmaxsllst.vvl
      ve.vl.vrmaxswfstsx.vvl ve.vl.vrmaxswfstzx.vvl ve.vl.vrmaxswlstsx.vvl ve.vl.vrmaxswlstzx.vvl ve.vl.vrminslfst.vvl
      ve.vl.vrminsllst.vvl ve.vl.vrminswfstsx.vvl ve.vl.vrminswfstzx.vvl ve.vl.vrminswlstsx.vvl ve.vl.vrminswlstzx.vvl
      ve.vl.vror.vvl ve.vl.vrsqrtd.vvl ve.vl.vrsqrtdnex.vvl ve.vl.vrsqrts.vvl ve.vl.vrsqrtsnex.vvl ve.vl.vrxor.vvl
      ve.vl.vseq.vvl ve.vl.vsuml.vvl ve.vl.vsumwsx.vvl ve.vl.vsumwzx.vvl
- signature: vec(256,double) <- vec(256,double) vec(256,i1) vec(256,double) i32
  attributes: nounwind
  names:
    15-: ve.vl.pvbrvlo.vvmvl ve.vl.pvbrvup.vvmvl ve.vl.pvldzlo.vvmvl ve.vl.pvldzup.vvmvl ve.vl.pvpcntlo.vvmvl
      ve.vl.pvpcntup.vvmvl ve.vl.vbrv.vvmvl ve.vl.vldz.vvmvl ve.vl.vpcnt.vvmvl
    12-: ve.vl.vcp.vvmvl ve.vl.vcvtld.vvmvl ve.vl.vcvtldrz.vvmvl ve.vl.vcvtwdsx.vvmvl ve.vl.vcvtwdsxrz.vvmvl ve.vl.vcvtwdzx.vvmvl
      ve.vl.vcvtwdzxrz.vvmvl ve.vl.vcvtwssx.vvmvl ve.vl.vcvtwssxrz.vvmvl ve.vl.vcvtwszx.vvmvl ve.vl.vcvtwszxrz.vvmvl
      ve.vl.vex.vvmvl
- signature: vec(256,double) <- i64 vec(256,double) vec(256,double) vec(512,i1) vec(256,double) i32
  attributes: nounwind
  names:
    12-: ve.vl.pvfmad.vsvvMvl ve.vl.pvfmsb.vsvvMvl ve.vl.pvfnmad.vsvvMvl ve.vl.pvfnmsb.vsvvMvl
- signature: vec(256,double) <- i64 vec(256,double) vec(256,double) vec(256,double) i32
  attributes: nounwind
  names:
    12-: ve.vl.pvfmad.vsvvvl ve.vl.pvfmsb.vsvvvl ve.vl.pvfnmad.vsvvvl ve.vl.pvfnmsb.vsvvvl
- signature: vec(256,double) <- vec(256,double) i64 vec(256,double) vec(512,i1) vec(256,double) i32
  attributes: nounwind
  names:
    12-: ve.vl.pvfmad.vvsvMvl ve.vl.pvfmsb.vvsvMvl ve.vl.pvfnmad.vvsvMvl ve.vl.pvfnmsb.vvsvMvl
- signature: vec(256,double) <- vec(256,double) i64 vec(256,double) i32
  attributes: nounwind
  names:
    12-: ve.vl.pvfmad.vvsvl ve.vl.pvfmsb.vvsvl ve.vl.pvfnmad.vvsvl ve.vl.pvfnmsb.vvsvl ve.vl.pvsla.vvsvl ve.vl.pvsll.vvsvl
      ve.vl.pvsra.vvsvl ve.vl.pvsrl.vvsvl ve.vl.vdivsl.vvsvl ve.vl.vdivul.vvsvl ve.vl.vslal.vvsvl ve.vl.vsll.vvsvl
      ve.vl.vsral.vvsvl ve.vl.vsrl.vvsvl
- signature: vec(256,double) <- vec(256,double) i64 vec(256,double) vec(256,double) i32
  attributes: nounwind
  names:
    12-: ve.vl.pvfmad.vvsvvl ve.vl.pvfmsb.vvsvvl ve.vl.pvfnmad.vvsvvl ve.vl.pvfnmsb.vvsvvl
- signature: vec(256,double) <- vec(256,double) vec(256,double) vec(256,double) vec(512,i1) vec(256,double) i32
  attributes: nounwind
  names:
    12-: ve.vl.pvfmad.vvvvMvl ve.vl.pvfmsb.vvvvMvl ve.vl.pvfnmad.vvvvMvl ve.vl.pvfnmsb.vvvvMvl
- signature: vec(256,double) <- vec(256,double) vec(256,double) vec(256,double) vec(256,double) i32
  attributes: nounwind
  names:
    12-: ve.vl.pvfmad.vvvvvl ve.vl.pvfmsb.vvvvvl ve.vl.pvfnmad.vvvvvl ve.vl.pvfnmsb.vvvvvl ve.vl.vfmadd.vvvvvl
      ve.vl.vfmads.vvvvvl ve.vl.vfmsbd.vvvvvl ve.vl.vfmsbs.vvvvvl ve.vl.vfnmadd.vvvvvl ve.vl.vfnmads.vvvvvl
      ve.vl.vfnmsbd.vvvvvl ve.vl.vfnmsbs.vvvvvl
- signature: vec(512,i1) <- i32
  attributes: nounwind
  names:
    12-: ve.vl.pvfmkaf.Ml ve.vl.pvfmkat.Ml
- signature: vec(512,i1) <- vec(256,double) vec(512,i1) i32
  attributes: nounwind
  names:
    12-: ve.vl.pvfmkseq.MvMl ve.vl.pvfmkseqnan.MvMl ve.vl.pvfmksge.MvMl ve.vl.pvfmksgenan.MvMl ve.vl.pvfmksgt.MvMl
      ve.vl.pvfmksgtnan.MvMl ve.vl.pvfmksle.MvMl ve.vl.pvfmkslenan.MvMl ve.vl.pvfmkslt.MvMl ve.vl.pvfmksltnan.MvMl
      ve.vl.pvfmksnan.MvMl ve.vl.pvfmksne.MvMl ve.vl.pvfmksnenan.MvMl ve.vl.pvfmksnum.MvMl ve.vl.pvfmkweq.MvMl
      ve.vl.pvfmkweqnan.MvMl ve.vl.pvfmkwge.MvMl ve.vl.pvfmkwgenan.MvMl ve.vl.pvfmkwgt.MvMl ve.vl.pvfmkwgtnan.MvMl
      ve.vl.pvfmkwle.MvMl ve.vl.pvfmkwlenan.MvMl ve.vl.pvfmkwlt.MvMl ve.vl.pvfmkwltnan.MvMl ve.vl.pvfmkwnan.MvMl
      ve.vl.pvfmkwne.MvMl ve.vl.pvfmkwnenan.MvMl ve.vl.pvfmkwnum.MvMl
- signature: vec(512,i1) <- vec(256,double) i32
  attributes: nounwind
  names:
    12-: ve.vl.pvfmkseq.Mvl ve.vl.pvfmkseqnan.Mvl ve.vl.pvfmksge.Mvl ve.vl.pvfmksgenan.Mvl ve.vl.pvfmksgt.Mvl
      ve.vl.pvfmksgtnan.Mvl ve.vl.pvfmksle.Mvl ve.vl.pvfmkslenan.Mvl ve.vl.pvfmkslt.Mvl ve.vl.pvfmksltnan.Mvl
      ve.vl.pvfmksnan.Mvl ve.vl.pvfmksne.Mvl ve.vl.pvfmksnenan.Mvl ve.vl.pvfmksnum.Mvl ve.vl.pvfmkweq.Mvl
      ve.vl.pvfmkweqnan.Mvl ve.vl.pvfmkwge.Mvl ve.vl.pvfmkwgenan.Mvl ve.vl.pvfmkwgt.Mvl ve.vl.pvfmkwgtnan.Mvl
      ve.vl.pvfmkwle.Mvl ve.vl.pvfmkwlenan.Mvl ve.vl.pvfmkwlt.Mvl ve.vl.pvfmkwltnan.Mvl ve.vl.pvfmkwnan.Mvl ve.vl.pvfmkwne.Mvl
      ve.vl.pvfmkwnenan.Mvl ve.vl.pvfmkwnum.Mvl
- signature: vec(256,i1) <- vec(256,double) i32
  attributes: nounwind
  names:
    12-: ve.vl.pvfmksloeq.mvl ve.vl.pvfmksloeqnan.mvl ve.vl.pvfmksloge.mvl ve.vl.pvfmkslogenan.mvl ve.vl.pvfmkslogt.mvl
      ve.vl.pvfmkslogtnan.mvl ve.vl.pvfmkslole.mvl ve.vl.pvfmkslolenan.mvl ve.vl.pvfmkslolt.mvl ve.vl.pvfmksloltnan.mvl
      ve.vl.pvfmkslonan.mvl ve.vl.pvfmkslone.mvl ve.vl.pvfmkslonenan.mvl ve.vl.pvfmkslonum.mvl ve.vl.pvfmksupeq.mvl
      ve.vl.pvfmksupeqnan.mvl ve.vl.pvfmksupge.mvl ve.vl.pvfmksupgenan.mvl ve.vl.pvfmksupgt.mvl ve.vl.pvfmksupgtnan.mvl
      ve.vl.pvfmksuple.mvl ve.vl.pvfmksuplenan.mvl ve.vl.pvfmksuplt.mvl ve.vl.pvfmksupltnan.mvl ve.vl.pvfmksupnan.mvl
      ve.vl.pvfmksupne.mvl ve.vl.pvfmksupnenan.mvl ve.vl.pvfmksupnum.mvl ve.vl.pvfmkwloeq.mvl ve.vl.pvfmkwloeqnan.mvl
      ve.vl.pvfmkwloge.mvl ve.vl.pvfmkwlogenan.mvl ve.vl.pvfmkwlogt.mvl ve.vl.pvfmkwlogtnan.mvl ve.vl.pvfmkwlole.mvl
      ve.vl.pvfmkwlolenan.mvl ve.vl.pvfmkwlolt.mvl ve.vl.pvfmkwloltnan.mvl ve.vl.pvfmkwlonan.mvl ve.vl.pvfmkwlone.mvl
      ve.vl.pvfmkwlonenan.mvl ve.vl.pvfmkwlonum.mvl ve.vl.pvfmkwupeq.mvl ve.vl.pvfmkwupeqnan.mvl ve.vl.pvfmkwupge.mvl
      ve.vl.pvfmkwupgenan.mvl ve.vl.pvfmkwupgt.mvl ve.vl.pvfmkwupgtnan.mvl ve.vl.pvfmkwuple.mvl ve.vl.pvfmkwuplenan.mvl
      ve.vl.pvfmkwuplt.mvl ve.vl.pvfmkwupltnan.mvl ve.vl.pvfmkwupnan.mvl ve.vl.pvfmkwupne.mvl ve.vl.pvfmkwupnenan.mvl
      ve.vl.pvfmkwupnum.mvl ve.vl.vfmkdeq.mvl ve.vl.vfmkdeqnan.mvl ve.vl.vfmkdge.mvl ve.vl.vfmkdgenan.mvl ve.vl.vfmkdgt.mvl
      ve.vl.vfmkdgtnan.mvl ve.vl.vfmkdle.mvl ve.vl.vfmkdlenan.mvl ve.vl.vfmkdlt.mvl ve.vl.vfmkdltnan.mvl ve.vl.vfmkdnan.mvl
      ve.vl.vfmkdne.mvl ve.vl.vfmkdnenan.mvl ve.vl.vfmkdnum.mvl ve.vl.vfmkleq.mvl ve.vl.vfmkleqnan.mvl ve.vl.vfmklge.mvl
      ve.vl.vfmklgenan.mvl ve.vl.vfmklgt.mvl ve.vl.vfmklgtnan.mvl ve.vl.vfmklle.mvl ve.vl.vfmkllenan.mvl ve.vl.vfmkllt.mvl
      ve.vl.vfmklltnan.mvl ve.vl.vfmklnan.mvl ve.vl.vfmklne.mvl ve.vl.vfmklnenan.mvl ve.vl.vfmklnum.mvl ve.vl.vfmkseq.mvl
      ve.vl.vfmkseqnan.mvl ve.vl.vfmksge.mvl ve.vl.vfmksgenan.mvl ve.vl.vfmksgt.mvl ve.vl.vfmksgtnan.mvl ve.vl.vfmksle.mvl
      ve.vl.vfmkslenan.mvl ve.vl.vfmkslt.mvl ve.vl.vfmksltnan.mvl ve.vl.vfmksnan.mvl ve.vl.vfmksne.mvl ve.vl.vfmksnenan.mvl
      ve.vl.vfmksnum.mvl ve.vl.vfmkweq.mvl ve.vl.vfmkweqnan.mvl ve.vl.vfmkwge.mvl ve.vl.vfmkwgenan.mvl ve.vl.vfmkwgt.mvl
      ve.vl.vfmkwgtnan.mvl ve.vl.vfmkwle.mvl ve.vl.vfmkwlenan.mvl ve.vl.vfmkwlt.mvl ve.vl.vfmkwltnan.mvl ve.vl.vfmkwnan.mvl
      ve.vl.vfmkwne.mvl ve.vl.vfmkwnenan.mvl ve.vl.vfmkwnum.mvl
- signature: vec(256,i1) <- vec(256,double) vec(256,i1) i32
  attributes: nounwind
  names:
    12-: ve.vl.pvfmksloeq.mvml ve.vl.pvfmksloeqnan.mvml ve.vl.pvfmksloge.mvml ve.vl.pvfmkslogenan.mvml ve.vl.pvfmkslogt.mvml
      ve.vl.pvfmkslogtnan.mvml ve.vl.pvfmkslole.mvml ve.vl.pvfmkslolenan.mvml ve.vl.pvfmkslolt.mvml ve.vl.pvfmksloltnan.mvml
      ve.vl.pvfmkslonan.mvml ve.vl.pvfmkslone.mvml ve.vl.pvfmkslonenan.mvml ve.vl.pvfmkslonum.mvml ve.vl.pvfmksupeq.mvml
      ve.vl.pvfmksupeqnan.mvml ve.vl.pvfmksupge.mvml ve.vl.pvfmksupgenan.mvml ve.vl.pvfmksupgt.mvml ve.vl.pvfmksupgtnan.mvml
      ve.vl.pvfmksuple.mvml ve.vl.pvfmksuplenan.mvml ve.vl.pvfmksuplt.mvml ve.vl.pvfmksupltnan.mvml ve.vl.pvfmksupnan.mvml
      ve.vl.pvfmksupne.mvml ve.vl.pvfmksupnenan.mvml ve.vl.pvfmksupnum.mvml ve.vl.pvfmkwloeq.mvml ve.vl.pvfmkwloeqnan.mvml
      ve.vl.pvfmkwloge.mvml ve.vl.pvfmkwlogenan.mvml ve.vl.pvfmkwlogt.mvml ve.vl.pvfmkwlogtnan.mvml ve.vl.pvfmkwlole.mvml
      ve.vl.pvfmkwlolenan.mvml ve.vl.pvfmkwlolt.mvml ve.vl.pvfmkwloltnan.mvml ve.vl.pvfmkwlonan.mvml ve.vl.pvfmkwlone.mvml
      ve.vl.pvfmkwlonenan.mvml ve.vl.pvfmkwlonum.mvml ve.vl.pvfmkwupeq.mvml ve.vl.pvfmkwupeqnan.mvml ve.vl.pvfmkwupge.mvml
      ve.vl.pvfmkwupgenan.mvml ve.vl.pvfmkwupgt.mvml ve.vl.pvfmkwupgtnan.mvml ve.vl.pvfmkwuple.mvml ve.vl.pvfmkwuplenan.mvml
      ve.vl.pvfmkwuplt.mvml ve.vl.pvfmkwupltnan.mvml ve.vl.pvfmkwupnan.mvml ve.vl.pvfmkwupne.mvml ve.vl.pvfmkwupnenan.mvml
      ve.vl.pvfmkwupnum.mvml ve.vl.vfmkdeq.mvml ve.vl.vfmkdeqnan.mvml ve.vl.vfmkdge.mvml ve.vl.vfmkdgenan.mvml
      ve.vl.vfmkdgt.mvml ve.vl.vfmkdgtnan.mvml ve.vl.vfmkdle.mvml ve.vl.vfmkdlenan.mvml ve.vl.vfmkdlt.mvml
      ve.vl.vfmkdltnan.mvml ve.vl.vfmkdnan.mvml ve.vl.vfmkdne.mvml ve.vl.vfmkdnenan.mvml ve.vl.vfmkdnum.mvml
      ve.vl.vfmkleq.mvml ve.vl.vfmkleqnan.mvml ve.vl.vfmklge.mvml ve.vl.vfmklgenan.mvml ve.vl.vfmklgt.mvml
      ve.vl.vfmklgtnan.mvml ve.vl.vfmklle.mvml ve.vl.vfmkllenan.mvml ve.vl.vfmkllt.mvml ve.vl.vfmklltnan.mvml
      ve.vl.vfmklnan.mvml ve.vl.vfmklne.mvml ve.vl.vfmklnenan.mvml ve.vl.vfmklnum.mvml ve.vl.vfmkseq.mvml
      ve.vl.vfmkseqnan.mvml ve.vl.vfmksge.mvml ve.vl.vfmksgenan.mvml ve.vl.vfmksgt.mvml ve.vl.vfmksgtnan.mvml
      ve.vl.vfmksle.mvml ve.vl.vfmkslenan.mvml ve.vl.vfmkslt.mvml ve.vl.vfmksltnan.mvml ve.vl.vfmksnan.mvml ve.vl.vfmksne.mvml
      ve.vl.vfmksnenan.mvml ve.vl.vfmksnum.mvml ve.vl.vfmkweq.mvml ve.vl.vfmkweqnan.mvml ve.vl.vfmkwge.mvml
      ve.vl.vfmkwgenan.mvml ve.vl.vfmkwgt.mvml ve.vl.vfmkwgtnan.mvml ve.vl.vfmkwle.mvml ve.vl.vfmkwlenan.mvml
      ve.vl.vfmkwlt.mvml ve.vl.vfmkwltnan.mvml ve.vl.vfmkwnan.mvml ve.vl.vfmkwne.mvml ve.vl.vfmkwnenan.mvml
      ve.vl.vfmkwnum.mvml
- signature: vec(256,double) <- i32
  attributes: nounwind
  names:
    12-: ve.vl.pvseq.vl ve.vl.pvseqlo.vl ve.vl.pvsequp.vl ve.vl.vseq.vl
- signature: vec(256,double) <- vec(256,double) i64 vec(512,i1) vec(256,double) i32
  attributes: nounwind
  names:
    12-: ve.vl.pvsla.vvsMvl ve.vl.pvsll.vvsMvl ve.vl.pvsra.vvsMvl ve.vl.pvsrl.vvsMvl
- signature: vec(256,double) <- vec(256,double) i64 i32
  attributes: nounwind
  names:
    12-: ve.vl.pvsla.vvsl ve.vl.pvsll.vvsl ve.vl.pvsra.vvsl ve.vl.pvsrl.vvsl ve.vl.vdivsl.vvsl ve.vl.vdivul.vvsl ve.vl.vslal.vvsl
      ve.vl.vsll.vvsl ve.vl.vsral.vvsl ve.vl.vsrl.vvsl
- signature: void <- i64 i64 i64
  attributes: nounwind
  names:
    15-: ve.vl.scr.sss
- signature: i64 <- vec(512,i1) i64
  attributes: nounwind
  names:
    12-: ve.vl.svm.sMs
- signature: i64 <- vec(256,i1) i64
  attributes: nounwind
  names:
    12-: ve.vl.svm.sms
- signature: i64 <- i64 i64 i64
  attributes: nounwind
  names:
    15-: ve.vl.tscr.ssss
- signature: vec(256,double) <- i64 vec(256,double) vec(256,i1) vec(256,double) i32
  attributes: nounwind
  names:
    12-: ve.vl.vaddsl.vsvmvl ve.vl.vaddul.vsvmvl ve.vl.vand.vsvmvl ve.vl.vcmpsl.vsvmvl ve.vl.vcmpul.vsvmvl ve.vl.vdivsl.vsvmvl
      ve.vl.vdivul.vsvmvl ve.vl.veqv.vsvmvl ve.vl.vmaxsl.vsvmvl ve.vl.vminsl.vsvmvl ve.vl.vmrg.vsvmvl ve.vl.vmulsl.vsvmvl
      ve.vl.vmulul.vsvmvl ve.vl.vor.vsvmvl ve.vl.vsubsl.vsvmvl ve.vl.vsubul.vsvmvl ve.vl.vxor.vsvmvl
- signature: vec(256,double) <- vec(256,double) vec(256,double) vec(256,i1) vec(256,double) i32
  attributes: nounwind
  names:
    12-: ve.vl.vaddsl.vvvmvl ve.vl.vaddswsx.vvvmvl ve.vl.vaddswzx.vvvmvl ve.vl.vaddul.vvvmvl ve.vl.vadduw.vvvmvl
      ve.vl.vand.vvvmvl ve.vl.vcmpsl.vvvmvl ve.vl.vcmpswsx.vvvmvl ve.vl.vcmpswzx.vvvmvl ve.vl.vcmpul.vvvmvl
      ve.vl.vcmpuw.vvvmvl ve.vl.vdivsl.vvvmvl ve.vl.vdivswsx.vvvmvl ve.vl.vdivswzx.vvvmvl ve.vl.vdivul.vvvmvl
      ve.vl.vdivuw.vvvmvl ve.vl.veqv.vvvmvl ve.vl.vfaddd.vvvmvl ve.vl.vfadds.vvvmvl ve.vl.vfcmpd.vvvmvl ve.vl.vfcmps.vvvmvl
      ve.vl.vfdivd.vvvmvl ve.vl.vfdivs.vvvmvl ve.vl.vfmaxd.vvvmvl ve.vl.vfmaxs.vvvmvl ve.vl.vfmind.vvvmvl ve.vl.vfmins.vvvmvl
      ve.vl.vfmuld.vvvmvl ve.vl.vfmuls.vvvmvl ve.vl.vfsubd.vvvmvl ve.vl.vfsubs.vvvmvl ve.vl.vmaxsl.vvvmvl
      ve.vl.vmaxswsx.vvvmvl ve.vl.vmaxswzx.vvvmvl ve.vl.vminsl.vvvmvl ve.vl.vminswsx.vvvmvl ve.vl.vminswzx.vvvmvl
      ve.vl.vmrg.vvvmvl ve.vl.vmulsl.vvvmvl ve.vl.vmulswsx.vvvmvl ve.vl.vmulswzx.vvvmvl ve.vl.vmulul.vvvmvl
      ve.vl.vmuluw.vvvmvl ve.vl.vor.vvvmvl ve.vl.vslal.vvvmvl ve.vl.vslawsx.vvvmvl ve.vl.vslawzx.vvvmvl ve.vl.vsll.vvvmvl
      ve.vl.vsral.vvvmvl ve.vl.vsrawsx.vvvmvl ve.vl.vsrawzx.vvvmvl ve.vl.vsrl.vvvmvl ve.vl.vsubsl.vvvmvl ve.vl.vsubswsx.vvvmvl
      ve.vl.vsubswzx.vvvmvl ve.vl.vsubul.vvvmvl ve.vl.vsubuw.vvvmvl ve.vl.vxor.vvvmvl
- signature: vec(256,double) <- i32 vec(256,double) i32
  attributes: nounwind
  names:
    12-: ve.vl.vaddswsx.vsvl ve.vl.vaddswzx.vsvl ve.vl.vadduw.vsvl ve.vl.vbrdw.vsvl ve.vl.vcmpswsx.vsvl ve.vl.vcmpswzx.vsvl
      ve.vl.vcmpuw.vsvl ve.vl.vdivswsx.vsvl ve.vl.vdivswzx.vsvl ve.vl.vdivuw.vsvl ve.vl.vmaxswsx.vsvl ve.vl.vmaxswzx.vsvl
      ve.vl.vminswsx.vsvl ve.vl.vminswzx.vsvl ve.vl.vmulslw.vsvl ve.vl.vmulswsx.vsvl ve.vl.vmulswzx.vsvl ve.vl.vmuluw.vsvl
      ve.vl.vmv.vsvl ve.vl.vsubswsx.vsvl ve.vl.vsubswzx.vsvl ve.vl.vsubuw.vsvl
- signature: vec(256,double) <- i32 vec(256,double) vec(256,i1) vec(256,double) i32
  attributes: nounwind
  names:
    12-: ve.vl.vaddswsx.vsvmvl ve.vl.vaddswzx.vsvmvl ve.vl.vadduw.vsvmvl ve.vl.vcmpswsx.vsvmvl ve.vl.vcmpswzx.vsvmvl
      ve.vl.vcmpuw.vsvmvl ve.vl.vdivswsx.vsvmvl ve.vl.vdivswzx.vsvmvl ve.vl.vdivuw.vsvmvl ve.vl.vmaxswsx.vsvmvl
      ve.vl.vmaxswzx.vsvmvl ve.vl.vminswsx.vsvmvl ve.vl.vminswzx.vsvmvl ve.vl.vmulswsx.vsvmvl ve.vl.vmulswzx.vsvmvl
      ve.vl.vmuluw.vsvmvl ve.vl.vmv.vsvmvl ve.vl.vsubswsx.vsvmvl ve.vl.vsubswzx.vsvmvl ve.vl.vsubuw.vsvmvl
- signature: vec(256,double) <- i32 vec(256,double) vec(256,double) i32
  attributes: nounwind
  names:
    12-: ve.vl.vaddswsx.vsvvl ve.vl.vaddswzx.vsvvl ve.vl.vadduw.vsvvl ve.vl.vcmpswsx.vsvvl ve.vl.vcmpswzx.vsvvl
      ve.vl.vcmpuw.vsvvl ve.vl.vdivswsx.vsvvl ve.vl.vdivswzx.vsvvl ve.vl.vdivuw.vsvvl ve.vl.vmaxswsx.vsvvl
      ve.vl.vmaxswzx.vsvvl ve.vl.vminswsx.vsvvl ve.vl.vminswzx.vsvvl ve.vl.vmulslw.vsvvl ve.vl.vmulswsx.vsvvl
      ve.vl.vmulswzx.vsvvl ve.vl.vmuluw.vsvvl ve.vl.vmv.vsvvl ve.vl.vsubswsx.vsvvl ve.vl.vsubswzx.vsvvl ve.vl.vsubuw.vsvvl
- signature: vec(256,double) <- double i32
  attributes: nounwind
  names:
    12-: ve.vl.vbrdd.vsl
- signature: vec(256,double) <- double vec(256,i1) vec(256,double) i32
  attributes: nounwind
  names:
    12-: ve.vl.vbrdd.vsmvl
- signature: vec(256,double) <- double vec(256,double) i32
  attributes: nounwind
  names:
    12-: ve.vl.vbrdd.vsvl ve.vl.vfaddd.vsvl ve.vl.vfcmpd.vsvl ve.vl.vfdivd.vsvl ve.vl.vfmaxd.vsvl ve.vl.vfmind.vsvl
      ve.vl.vfmuld.vsvl ve.vl.vfsubd.vsvl
- signature: vec(256,double) <- i64 vec(256,i1) vec(256,double) i32
  attributes: nounwind
  names:
    12-: ve.vl.vbrdl.vsmvl
- signature: vec(256,double) <- float i32
  attributes: nounwind
  names:
    12-: ve.vl.vbrds.vsl
- signature: vec(256,double) <- float vec(256,i1) vec(256,double) i32
  attributes: nounwind
  names:
    12-: ve.vl.vbrds.vsmvl
- signature: vec(256,double) <- float vec(256,double) i32
  attributes: nounwind
  names:
    12-: ve.vl.vbrds.vsvl ve.vl.vfadds.vsvl ve.vl.vfcmps.vsvl ve.vl.vfdivs.vsvl ve.vl.vfmaxs.vsvl ve.vl.vfmins.vsvl
      ve.vl.vfmuls.vsvl ve.vl.vfsubs.vsvl
- signature: vec(256,double) <- i32 i32
  attributes: nounwind
  names:
    12-: ve.vl.vbrdw.vsl
- signature: vec(256,double) <- i32 vec(256,i1) vec(256,double) i32
  attributes: nounwind
  names:
    12-: ve.vl.vbrdw.vsmvl
- signature: vec(256,double) <- vec(256,double) i64 vec(256,i1) vec(256,double) i32
  attributes: nounwind
  names:
    12-: ve.vl.vdivsl.vvsmvl ve.vl.vdivul.vvsmvl ve.vl.vslal.vvsmvl ve.vl.vsll.vvsmvl ve.vl.vsral.vvsmvl ve.vl.vsrl.vvsmvl
- signature: vec(256,double) <- vec(256,double) i32 i32
  attributes: nounwind
  names:
    12-: ve.vl.vdivswsx.vvsl ve.vl.vdivswzx.vvsl ve.vl.vdivuw.vvsl ve.vl.vslawsx.vvsl ve.vl.vslawzx.vvsl ve.vl.vsrawsx.vvsl
      ve.vl.vsrawzx.vvsl
- signature: vec(256,double) <- vec(256,double) i32 vec(256,i1) vec(256,double) i32
  attributes: nounwind
  names:
    12-: ve.vl.vdivswsx.vvsmvl ve.vl.vdivswzx.vvsmvl ve.vl.vdivuw.vvsmvl ve.vl.vslawsx.vvsmvl ve.vl.vslawzx.vvsmvl
      ve.vl.vsrawsx.vvsmvl ve.vl.vsrawzx.vvsmvl
- signature: vec(256,double) <- vec(256,double) i32 vec(256,double) i32
  attributes: nounwind
  names:
    12-: ve.vl.vdivswsx.vvsvl ve.vl.vdivswzx.vvsvl ve.vl.vdivuw.vvsvl ve.vl.vslawsx.vvsvl ve.vl.vslawzx.vvsvl ve.vl.vsrawsx.vvsvl
      ve.vl.vsrawzx.vvsvl
- signature: vec(256,double) <- double vec(256,double) vec(256,i1) vec(256,double) i32
  attributes: nounwind
  names:
    12-: ve.vl.vfaddd.vsvmvl ve.vl.vfcmpd.vsvmvl ve.vl.vfdivd.vsvmvl ve.vl.vfmaxd.vsvmvl ve.vl.vfmind.vsvmvl ve.vl.vfmuld.vsvmvl
      ve.vl.vfsubd.vsvmvl
- signature: vec(256,double) <- double vec(256,double) vec(256,double) i32
  attributes: nounwind
  names:
    12-: ve.vl.vfaddd.vsvvl ve.vl.vfcmpd.vsvvl ve.vl.vfdivd.vsvvl ve.vl.vfmadd.vsvvl ve.vl.vfmaxd.vsvvl ve.vl.vfmind.vsvvl
      ve.vl.vfmsbd.vsvvl ve.vl.vfmuld.vsvvl ve.vl.vfnmadd.vsvvl ve.vl.vfnmsbd.vsvvl ve.vl.vfsubd.vsvvl
- signature: vec(256,double) <- float vec(256,double) vec(256,i1) vec(256,double) i32
  attributes: nounwind
  names:
    12-: ve.vl.vfadds.vsvmvl ve.vl.vfcmps.vsvmvl ve.vl.vfdivs.vsvmvl ve.vl.vfmaxs.vsvmvl ve.vl.vfmins.vsvmvl ve.vl.vfmuls.vsvmvl
      ve.vl.vfsubs.vsvmvl
- signature: vec(256,double) <- float vec(256,double) vec(256,double) i32
  attributes: nounwind
  names:
    12-: ve.vl.vfadds.vsvvl ve.vl.vfcmps.vsvvl ve.vl.vfdivs.vsvvl ve.vl.vfmads.vsvvl ve.vl.vfmaxs.vsvvl ve.vl.vfmins.vsvvl
      ve.vl.vfmsbs.vsvvl ve.vl.vfmuls.vsvvl ve.vl.vfnmads.vsvvl ve.vl.vfnmsbs.vsvvl ve.vl.vfsubs.vsvvl
- signature: vec(256,double) <- double vec(256,double) vec(256,double) vec(256,i1) vec(256,double) i32
  attributes: nounwind
  names:
    12-: ve.vl.vfmadd.vsvvmvl ve.vl.vfmsbd.vsvvmvl ve.vl.vfnmadd.vsvvmvl ve.vl.vfnmsbd.vsvvmvl
- signature: vec(256,double) <- double vec(256,double) vec(256,double) vec(256,double) i32
  attributes: nounwind
  names:
    12-: ve.vl.vfmadd.vsvvvl ve.vl.vfmsbd.vsvvvl ve.vl.vfnmadd.vsvvvl ve.vl.vfnmsbd.vsvvvl
- signature: vec(256,double) <- vec(256,double) double vec(256,double) i32
  attributes: nounwind
  names:
    12-: ve.vl.vfmadd.vvsvl ve.vl.vfmsbd.vvsvl ve.vl.vfnmadd.vvsvl ve.vl.vfnmsbd.vvsvl
- signature: vec(256,double) <- vec(256,double) double vec(256,double) vec(256,i1) vec(256,double) i32
  attributes: nounwind
  names:
    12-: ve.vl.vfmadd.vvsvmvl ve.vl.vfmsbd.vvsvmvl ve.vl.vfnmadd.vvsvmvl ve.vl.vfnmsbd.vvsvmvl
- signature: vec(256,double) <- vec(256,double) double vec(256,double) vec(256,double) i32
  attributes: nounwind
  names:
    12-: ve.vl.vfmadd.vvsvvl ve.vl.vfmsbd.vvsvvl ve.vl.vfnmadd.vvsvvl ve.vl.vfnmsbd.vvsvvl
- signature: vec(256,double) <- vec(256,double) vec(256,double) vec(256,double) vec(256,i1) vec(256,double) i32
  attributes: nounwind
  names:
    12-: ve.vl.vfmadd.vvvvmvl ve.vl.vfmads.vvvvmvl ve.vl.vfmsbd.vvvvmvl ve.vl.vfmsbs.vvvvmvl ve.vl.vfnmadd.vvvvmvl
      ve.vl.vfnmads.vvvvmvl ve.vl.vfnmsbd.vvvvmvl ve.vl.vfnmsbs.vvvvmvl
- signature: vec(256,double) <- float vec(256,double) vec(256,double) vec(256,i1) vec(256,double) i32
  attributes: nounwind
  names:
    12-: ve.vl.vfmads.vsvvmvl ve.vl.vfmsbs.vsvvmvl ve.vl.vfnmads.vsvvmvl ve.vl.vfnmsbs.vsvvmvl
- signature: vec(256,double) <- float vec(256,double) vec(256,double) vec(256,double) i32
  attributes: nounwind
  names:
    12-: ve.vl.vfmads.vsvvvl ve.vl.vfmsbs.vsvvvl ve.vl.vfnmads.vsvvvl ve.vl.vfnmsbs.vsvvvl
- signature: vec(256,double) <- vec(256,double) float vec(256,double) i32
  attributes: nounwind
  names:
    12-: ve.vl.vfmads.vvsvl ve.vl.vfmsbs.vvsvl ve.vl.vfnmads.vvsvl ve.vl.vfnmsbs.vvsvl
- signature: vec(256,double) <- vec(256,double) float vec(256,double) vec(256,i1) vec(256,double) i32
  attributes: nounwind
  names:
    12-: ve.vl.vfmads.vvsvmvl ve.vl.vfmsbs.vvsvmvl ve.vl.vfnmads.vvsvmvl ve.vl.vfnmsbs.vvsvmvl
- signature: vec(256,double) <- vec(256,double) float vec(256,double) vec(256,double) i32
  attributes: nounwind
  names:
    12-: ve.vl.vfmads.vvsvvl ve.vl.vfmsbs.vvsvvl ve.vl.vfnmads.vvsvvl ve.vl.vfnmsbs.vvsvvl
- signature: vec(256,i1) <- i32
  attributes: nounwind
  names:
    12-: ve.vl.vfmklaf.ml ve.vl.vfmklat.ml
- signature: vec(256,double) <- vec(256,double) vec(256,i1) i32
  attributes: nounwind
  names:
    12-: ve.vl.vfsumd.vvml ve.vl.vfsums.vvml ve.vl.vrand.vvml ve.vl.vror.vvml ve.vl.vrxor.vvml ve.vl.vsuml.vvml
      ve.vl.vsumwsx.vvml ve.vl.vsumwzx.vvml
- signature: vec(256,double) <- vec(256,double) i64 i64 i32
  attributes: nounwind
  names:
    12-: ve.vl.vgt.vvssl ve.vl.vgtlsx.vvssl ve.vl.vgtlsxnc.vvssl ve.vl.vgtlzx.vvssl ve.vl.vgtlzxnc.vvssl ve.vl.vgtnc.vvssl
      ve.vl.vgtu.vvssl ve.vl.vgtunc.vvssl ve.vl.vsfa.vvssl
- signature: vec(256,double) <- vec(256,double) i64 i64 vec(256,i1) i32
  attributes: nounwind
  names:
    12-: ve.vl.vgt.vvssml ve.vl.vgtlsx.vvssml ve.vl.vgtlsxnc.vvssml ve.vl.vgtlzx.vvssml ve.vl.vgtlzxnc.vvssml ve.vl.vgtnc.vvssml
      ve.vl.vgtu.vvssml ve.vl.vgtunc.vvssml
- signature: vec(256,double) <- vec(256,double) i64 i64 vec(256,i1) vec(256,double) i32
  attributes: nounwind
  names:
    12-: ve.vl.vgt.vvssmvl ve.vl.vgtlsx.vvssmvl ve.vl.vgtlsxnc.vvssmvl ve.vl.vgtlzx.vvssmvl ve.vl.vgtlzxnc.vvssmvl
      ve.vl.vgtnc.vvssmvl ve.vl.vgtu.vvssmvl ve.vl.vgtunc.vvssmvl ve.vl.vsfa.vvssmvl
- signature: vec(256,double) <- vec(256,double) i64 i64 vec(256,double) i32
  attributes: nounwind
  names:
    12-: ve.vl.vgt.vvssvl ve.vl.vgtlsx.vvssvl ve.vl.vgtlsxnc.vvssvl ve.vl.vgtlzx.vvssvl ve.vl.vgtlzxnc.vvssvl ve.vl.vgtnc.vvssvl
      ve.vl.vgtu.vvssvl ve.vl.vgtunc.vvssvl ve.vl.vsfa.vvssvl
- signature: vec(256,double) <- i64 ptr i32
  attributes: nounwind
  names:
    12-: ve.vl.vld.vssl ve.vl.vld2d.vssl ve.vl.vld2dnc.vssl ve.vl.vldl2dsx.vssl ve.vl.vldl2dsxnc.vssl ve.vl.vldl2dzx.vssl
      ve.vl.vldl2dzxnc.vssl ve.vl.vldlsx.vssl ve.vl.vldlsxnc.vssl ve.vl.vldlzx.vssl ve.vl.vldlzxnc.vssl ve.vl.vldnc.vssl
      ve.vl.vldu.vssl ve.vl.vldu2d.vssl ve.vl.vldu2dnc.vssl ve.vl.vldunc.vssl
- signature: vec(256,double) <- i64 ptr vec(256,double) i32
  attributes: nounwind
  names:
    12-: ve.vl.vld.vssvl ve.vl.vld2d.vssvl ve.vl.vld2dnc.vssvl ve.vl.vldl2dsx.vssvl ve.vl.vldl2dsxnc.vssvl ve.vl.vldl2dzx.vssvl
      ve.vl.vldl2dzxnc.vssvl ve.vl.vldlsx.vssvl ve.vl.vldlsxnc.vssvl ve.vl.vldlzx.vssvl ve.vl.vldlzxnc.vssvl ve.vl.vldnc.vssvl
      ve.vl.vldu.vssvl ve.vl.vldu2d.vssvl ve.vl.vldu2dnc.vssvl ve.vl.vldunc.vssvl
- signature: vec(256,double) <- i64 vec(256,double) vec(256,i1) i32
  attributes: nounwind
  names:
    12-: ve.vl.vmrg.vsvml
- signature: vec(256,double) <- vec(256,double) vec(256,double) vec(256,i1) i32
  attributes: nounwind
  names:
    12-: ve.vl.vmrg.vvvml
- signature: vec(256,double) <- i32 vec(256,double) vec(512,i1) i32
  attributes: nounwind
  names:
    12-: ve.vl.vmrgw.vsvMl
- signature: vec(256,double) <- i32 vec(256,double) vec(512,i1) vec(256,double) i32
  attributes: nounwind
  names:
    12-: ve.vl.vmrgw.vsvMvl
- signature: vec(256,double) <- vec(256,double) vec(256,double) vec(512,i1) i32
  attributes: nounwind
  names:
    12-: ve.vl.vmrgw.vvvMl
- signature: void <- vec(256,double) vec(256,double) i64 i64 i32
  attributes: nounwind
  names:
    12-: ve.vl.vsc.vvssl ve.vl.vscl.vvssl ve.vl.vsclnc.vvssl ve.vl.vsclncot.vvssl ve.vl.vsclot.vvssl ve.vl.vscnc.vvssl
      ve.vl.vscncot.vvssl ve.vl.vscot.vvssl ve.vl.vscu.vvssl ve.vl.vscunc.vvssl ve.vl.vscuncot.vvssl ve.vl.vscuot.vvssl
- signature: void <- vec(256,double) vec(256,double) i64 i64 vec(256,i1) i32
  attributes: nounwind
  names:
    12-: ve.vl.vsc.vvssml ve.vl.vscl.vvssml ve.vl.vsclnc.vvssml ve.vl.vsclncot.vvssml ve.vl.vsclot.vvssml ve.vl.vscnc.vvssml
      ve.vl.vscncot.vvssml ve.vl.vscot.vvssml ve.vl.vscu.vvssml ve.vl.vscunc.vvssml ve.vl.vscuncot.vvssml ve.vl.vscuot.vvssml
- signature: vec(256,double) <- vec(256,double) vec(256,double) i64 i32
  attributes: nounwind
  names:
    12-: ve.vl.vshf.vvvsl
- signature: vec(256,double) <- vec(256,double) vec(256,double) i64 vec(256,double) i32
  attributes: nounwind
  names:
    12-: ve.vl.vshf.vvvsvl
- signature: void <- vec(256,double) i64 ptr i32
  attributes: nounwind
  names:
    12-: ve.vl.vst.vssl ve.vl.vst2d.vssl ve.vl.vst2dnc.vssl ve.vl.vst2dncot.vssl ve.vl.vst2dot.vssl ve.vl.vstl.vssl
      ve.vl.vstl2d.vssl ve.vl.vstl2dnc.vssl ve.vl.vstl2dncot.vssl ve.vl.vstl2dot.vssl ve.vl.vstlnc.vssl ve.vl.vstlncot.vssl
      ve.vl.vstlot.vssl ve.vl.vstnc.vssl ve.vl.vstncot.vssl ve.vl.vstot.vssl ve.vl.vstu.vssl ve.vl.vstu2d.vssl
      ve.vl.vstu2dnc.vssl ve.vl.vstu2dncot.vssl ve.vl.vstu2dot.vssl ve.vl.vstunc.vssl ve.vl.vstuncot.vssl ve.vl.vstuot.vssl
- signature: void <- vec(256,double) i64 ptr vec(256,i1) i32
  attributes: nounwind
  names:
    12-: ve.vl.vst.vssml ve.vl.vst2d.vssml ve.vl.vst2dnc.vssml ve.vl.vst2dncot.vssml ve.vl.vst2dot.vssml ve.vl.vstl.vssml
      ve.vl.vstl2d.vssml ve.vl.vstl2dnc.vssml ve.vl.vstl2dncot.vssml ve.vl.vstl2dot.vssml ve.vl.vstlnc.vssml
      ve.vl.vstlncot.vssml ve.vl.vstlot.vssml ve.vl.vstnc.vssml ve.vl.vstncot.vssml ve.vl.vstot.vssml ve.vl.vstu.vssml
      ve.vl.vstu2d.vssml ve.vl.vstu2dnc.vssml ve.vl.vstu2dncot.vssml ve.vl.vstu2dot.vssml ve.vl.vstunc.vssml
      ve.vl.vstuncot.vssml ve.vl.vstuot.vssml
