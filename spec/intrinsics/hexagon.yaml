# Written by gen/import; docs/spec.md describes the notation.
- signature: i32 <- i32
  attributes: nounwind
  names:
    -6: hexagon.SI.to.SXTHI.asrh
    -8: hexagon.A2.tfrsi
    8-10: hexagon.A2.tfrcrr hexagon.A2.tfrrcr
    all: hexagon.A2.abs hexagon.A2.abssat hexagon.A2.aslh hexagon.A2.asrh hexagon.A2.neg hexagon.A2.negsat hexagon.A2.not
      hexagon.A2.satb hexagon.A2.sath hexagon.A2.satub hexagon.A2.satuh hexagon.A2.swiz hexagon.A2.sxtb hexagon.A2.sxth
      hexagon.A2.tfr hexagon.A2.zxtb hexagon.A2.zxth hexagon.C2.all8 hexagon.C2.any8 hexagon.C2.not hexagon.C2.pxfer.map
      hexagon.C2.tfrpr hexagon.C2.tfrrp hexagon.S2.brev hexagon.S2.cl0 hexagon.S2.cl1 hexagon.S2.clb hexagon.S2.clbnorm
      hexagon.S2.ct0 hexagon.S2.ct1 hexagon.S2.svsathb hexagon.S2.svsathub hexagon.S2.vsplatrb
- signature: i64 <- i64
  attributes: nounwind
  names:
    8-10: hexagon.A4.tfrcpp hexagon.A4.tfrpcp
    all: hexagon.A2.absp hexagon.A2.negp hexagon.A2.notp hexagon.A2.tfrp hexagon.A2.vabsh hexagon.A2.vabshsat hexagon.A2.vabsw
      hexagon.A2.vabswsat hexagon.A2.vconj hexagon.S2.brevp hexagon.S2.deinterleave hexagon.S2.interleave
      hexagon.S2.vsathb.nopack hexagon.S2.vsathub.nopack hexagon.S2.vsatwh.nopack hexagon.S2.vsatwuh.nopack
- signature: i32 <- i32 i32
  attributes: nounwind
  names:
    8: hexagon.M2.mpysin hexagon.M2.mpysip hexagon.S2.mask
    -8: hexagon.A2.addi hexagon.A2.andir hexagon.A2.orir hexagon.A2.subri hexagon.A2.tfrih hexagon.A2.tfril hexagon.A4.cmpbeqi
      hexagon.A4.cmpbgti hexagon.A4.cmpbgtui hexagon.A4.cmpheqi hexagon.A4.cmphgti hexagon.A4.cmphgtui hexagon.A4.cround.ri
      hexagon.A4.rcmpeqi hexagon.A4.rcmpneqi hexagon.A4.round.ri hexagon.A4.round.ri.sat hexagon.C2.bitsclri hexagon.C2.cmpeqi
      hexagon.C2.cmpgei hexagon.C2.cmpgeui hexagon.C2.cmpgti hexagon.C2.cmpgtui hexagon.C4.cmpltei hexagon.C4.cmplteui
      hexagon.C4.cmpneqi hexagon.C4.nbitsclri hexagon.M2.mpysmi hexagon.S2.asl.i.r hexagon.S2.asl.i.r.sat hexagon.S2.asr.i.r
      hexagon.S2.asr.i.r.rnd hexagon.S2.asr.i.r.rnd.goodsyntax hexagon.S2.clrbit.i hexagon.S2.lsr.i.r hexagon.S2.setbit.i
      hexagon.S2.togglebit.i hexagon.S2.tstbit.i hexagon.S4.clbaddi hexagon.S4.lsli hexagon.S4.ntstbit.i hexagon.S6.rol.i.r
    all: hexagon.A2.add hexagon.A2.addh.h16.hh hexagon.A2.addh.h16.hl hexagon.A2.addh.h16.lh hexagon.A2.addh.h16.ll
      hexagon.A2.addh.h16.sat.hh hexagon.A2.addh.h16.sat.hl hexagon.A2.addh.h16.sat.lh hexagon.A2.addh.h16.sat.ll
      hexagon.A2.addh.l16.hl hexagon.A2.addh.l16.ll hexagon.A2.addh.l16.sat.hl hexagon.A2.addh.l16.sat.ll hexagon.A2.addsat
      hexagon.A2.and hexagon.A2.combine.hh hexagon.A2.combine.hl hexagon.A2.combine.lh hexagon.A2.combine.ll hexagon.A2.max
      hexagon.A2.maxu hexagon.A2.min hexagon.A2.minu hexagon.A2.or hexagon.A2.sub hexagon.A2.subh.h16.hh
      hexagon.A2.subh.h16.hl hexagon.A2.subh.h16.lh hexagon.A2.subh.h16.ll hexagon.A2.subh.h16.sat.hh
      hexagon.A2.subh.h16.sat.hl hexagon.A2.subh.h16.sat.lh hexagon.A2.subh.h16.sat.ll hexagon.A2.subh.l16.hl
      hexagon.A2.subh.l16.ll hexagon.A2.subh.l16.sat.hl hexagon.A2.subh.l16.sat.ll hexagon.A2.subsat hexagon.A2.svaddh
      hexagon.A2.svaddhs hexagon.A2.svadduhs hexagon.A2.svavgh hexagon.A2.svavghs hexagon.A2.svnavgh hexagon.A2.svsubh
      hexagon.A2.svsubhs hexagon.A2.svsubuhs hexagon.A2.xor hexagon.A4.andn hexagon.A4.cmpbeq hexagon.A4.cmpbgt
      hexagon.A4.cmpbgtu hexagon.A4.cmpheq hexagon.A4.cmphgt hexagon.A4.cmphgtu hexagon.A4.cround.rr hexagon.A4.modwrapu
      hexagon.A4.orn hexagon.A4.rcmpeq hexagon.A4.rcmpneq hexagon.A4.round.rr hexagon.A4.round.rr.sat hexagon.C2.and
      hexagon.C2.andn hexagon.C2.bitsclr hexagon.C2.bitsset hexagon.C2.cmpeq hexagon.C2.cmpgt hexagon.C2.cmpgtu
      hexagon.C2.cmplt hexagon.C2.cmpltu hexagon.C2.or hexagon.C2.orn hexagon.C2.vitpack hexagon.C2.xor hexagon.C4.cmplte
      hexagon.C4.cmplteu hexagon.C4.cmpneq hexagon.C4.fastcorner9 hexagon.C4.fastcorner9.not hexagon.C4.nbitsclr
      hexagon.C4.nbitsset hexagon.M2.cmpyrs.s0 hexagon.M2.cmpyrs.s1 hexagon.M2.cmpyrsc.s0 hexagon.M2.cmpyrsc.s1
      hexagon.M2.dpmpyss.rnd.s0 hexagon.M2.hmmpyh.rs1 hexagon.M2.hmmpyh.s1 hexagon.M2.hmmpyl.rs1 hexagon.M2.hmmpyl.s1
      hexagon.M2.mpy.hh.s0 hexagon.M2.mpy.hh.s1 hexagon.M2.mpy.hl.s0 hexagon.M2.mpy.hl.s1 hexagon.M2.mpy.lh.s0
      hexagon.M2.mpy.lh.s1 hexagon.M2.mpy.ll.s0 hexagon.M2.mpy.ll.s1 hexagon.M2.mpy.rnd.hh.s0 hexagon.M2.mpy.rnd.hh.s1
      hexagon.M2.mpy.rnd.hl.s0 hexagon.M2.mpy.rnd.hl.s1 hexagon.M2.mpy.rnd.lh.s0 hexagon.M2.mpy.rnd.lh.s1
      hexagon.M2.mpy.rnd.ll.s0 hexagon.M2.mpy.rnd.ll.s1 hexagon.M2.mpy.sat.hh.s0 hexagon.M2.mpy.sat.hh.s1
      hexagon.M2.mpy.sat.hl.s0 hexagon.M2.mpy.sat.hl.s1 hexagon.M2.mpy.sat.lh.s0 hexagon.M2.mpy.sat.lh.s1
      hexagon.M2.mpy.sat.ll.s0 hexagon.M2.mpy.sat.ll.s1 hexagon.M2.mpy.sat.rnd.hh.s0 hexagon.M2.mpy.sat.rnd.hh.s1
      hexagon.M2.mpy.sat.rnd.hl.s0 hexagon.M2.mpy.sat.rnd.hl.s1 hexagon.M2.mpy.sat.rnd.lh.s0 hexagon.M2.mpy.sat.rnd.lh.s1
      hexagon.M2.mpy.sat.rnd.ll.s0 hexagon.M2.mpy.sat.rnd.ll.s1 hexagon.M2.mpy.up hexagon.M2.mpy.up.s1
      hexagon.M2.mpy.up.s1.sat hexagon.M2.mpyi hexagon.M2.mpysu.up hexagon.M2.mpyu.hh.s0 hexagon.M2.mpyu.hh.s1
      hexagon.M2.mpyu.hl.s0 hexagon.M2.mpyu.hl.s1 hexagon.M2.mpyu.lh.s0 hexagon.M2.mpyu.lh.s1 hexagon.M2.mpyu.ll.s0
      hexagon.M2.mpyu.ll.s1 hexagon.M2.mpyu.up hexagon.M2.mpyui hexagon.M2.vmpy2s.s0pack hexagon.M2.vmpy2s.s1pack
      hexagon.S2.asl.r.r hexagon.S2.asl.r.r.sat hexagon.S2.asr.r.r hexagon.S2.asr.r.r.sat hexagon.S2.clrbit.r
      hexagon.S2.lsl.r.r hexagon.S2.lsr.r.r hexagon.S2.setbit.r hexagon.S2.togglebit.r hexagon.S2.tstbit.r
      hexagon.S4.ntstbit.r hexagon.S4.parity
- signature: i32 <- i32 immarg(i32)
  attributes: nounwind
  names:
    9-10: hexagon.M2.mpysin hexagon.M2.mpysip
    11-: hexagon.A7.clip
    9-: hexagon.A2.addi hexagon.A2.andir hexagon.A2.orir hexagon.A2.tfrih hexagon.A2.tfril hexagon.A4.cmpbeqi hexagon.A4.cmpbgti
      hexagon.A4.cmpbgtui hexagon.A4.cmpheqi hexagon.A4.cmphgti hexagon.A4.cmphgtui hexagon.A4.cround.ri hexagon.A4.rcmpeqi
      hexagon.A4.rcmpneqi hexagon.A4.round.ri hexagon.A4.round.ri.sat hexagon.C2.bitsclri hexagon.C2.cmpeqi hexagon.C2.cmpgei
      hexagon.C2.cmpgeui hexagon.C2.cmpgti hexagon.C2.cmpgtui hexagon.C4.cmpltei hexagon.C4.cmplteui hexagon.C4.cmpneqi
      hexagon.C4.nbitsclri hexagon.M2.mpysmi hexagon.S2.asl.i.r hexagon.S2.asl.i.r.sat hexagon.S2.asr.i.r
      hexagon.S2.asr.i.r.rnd hexagon.S2.asr.i.r.rnd.goodsyntax hexagon.S2.clrbit.i hexagon.S2.lsr.i.r hexagon.S2.setbit.i
      hexagon.S2.togglebit.i hexagon.S2.tstbit.i hexagon.S4.clbaddi hexagon.S4.ntstbit.i hexagon.S6.rol.i.r
- signature: i64 <- i64 i64
  attributes: nounwind
  names:
    11-: hexagon.M7.dcmpyiw hexagon.M7.dcmpyiwc hexagon.M7.dcmpyrw hexagon.M7.dcmpyrwc hexagon.M7.vdmpy
    all: hexagon.A2.addp hexagon.A2.addpsat hexagon.A2.andp hexagon.A2.maxp hexagon.A2.maxup hexagon.A2.minp hexagon.A2.minup
      hexagon.A2.orp hexagon.A2.subp hexagon.A2.vaddb.map hexagon.A2.vaddh hexagon.A2.vaddhs hexagon.A2.vaddub
      hexagon.A2.vaddubs hexagon.A2.vadduhs hexagon.A2.vaddw hexagon.A2.vaddws hexagon.A2.vavgh hexagon.A2.vavghcr
      hexagon.A2.vavghr hexagon.A2.vavgub hexagon.A2.vavgubr hexagon.A2.vavguh hexagon.A2.vavguhr hexagon.A2.vavguw
      hexagon.A2.vavguwr hexagon.A2.vavgw hexagon.A2.vavgwcr hexagon.A2.vavgwr hexagon.A2.vmaxb hexagon.A2.vmaxh
      hexagon.A2.vmaxub hexagon.A2.vmaxuh hexagon.A2.vmaxuw hexagon.A2.vmaxw hexagon.A2.vminb hexagon.A2.vminh
      hexagon.A2.vminub hexagon.A2.vminuh hexagon.A2.vminuw hexagon.A2.vminw hexagon.A2.vnavgh hexagon.A2.vnavghcr
      hexagon.A2.vnavghr hexagon.A2.vnavgw hexagon.A2.vnavgwcr hexagon.A2.vnavgwr hexagon.A2.vraddub hexagon.A2.vrsadub
      hexagon.A2.vsubb.map hexagon.A2.vsubh hexagon.A2.vsubhs hexagon.A2.vsubub hexagon.A2.vsububs hexagon.A2.vsubuhs
      hexagon.A2.vsubw hexagon.A2.vsubws hexagon.A2.xorp hexagon.A4.andnp hexagon.A4.ornp hexagon.M2.mmpyh.rs0
      hexagon.M2.mmpyh.rs1 hexagon.M2.mmpyh.s0 hexagon.M2.mmpyh.s1 hexagon.M2.mmpyl.rs0 hexagon.M2.mmpyl.rs1
      hexagon.M2.mmpyl.s0 hexagon.M2.mmpyl.s1 hexagon.M2.mmpyuh.rs0 hexagon.M2.mmpyuh.rs1 hexagon.M2.mmpyuh.s0
      hexagon.M2.mmpyuh.s1 hexagon.M2.mmpyul.rs0 hexagon.M2.mmpyul.rs1 hexagon.M2.mmpyul.s0 hexagon.M2.mmpyul.s1
      hexagon.M2.vabsdiffh hexagon.M2.vabsdiffw hexagon.M2.vcmpy.s0.sat.i hexagon.M2.vcmpy.s0.sat.r hexagon.M2.vcmpy.s1.sat.i
      hexagon.M2.vcmpy.s1.sat.r hexagon.M2.vdmpys.s0 hexagon.M2.vdmpys.s1 hexagon.M2.vmpy2es.s0 hexagon.M2.vmpy2es.s1
      hexagon.M2.vrcmpyi.s0 hexagon.M2.vrcmpyi.s0c hexagon.M2.vrcmpyr.s0 hexagon.M2.vrcmpyr.s0c hexagon.M2.vrmpy.s0
      hexagon.M4.vrmpyeh.s0 hexagon.M4.vrmpyeh.s1 hexagon.M4.vrmpyoh.s0 hexagon.M4.vrmpyoh.s1 hexagon.M5.vdmpybsu
      hexagon.M5.vrmpybsu hexagon.M5.vrmpybuu hexagon.M6.vabsdiffb hexagon.M6.vabsdiffub hexagon.S2.extractup.rp
      hexagon.S2.lfsp hexagon.S2.shuffeb hexagon.S2.shuffeh hexagon.S2.shuffob hexagon.S2.shuffoh hexagon.S2.vtrunewh
      hexagon.S2.vtrunowh hexagon.S4.extractp.rp hexagon.S4.vxaddsubh hexagon.S4.vxaddsubhr hexagon.S4.vxaddsubw
      hexagon.S4.vxsubaddh hexagon.S4.vxsubaddhr hexagon.S4.vxsubaddw hexagon.S6.vtrunehb.ppp hexagon.S6.vtrunohb.ppp
- signature: i64 <- i32 i64
  attributes: nounwind
  names:
    all: hexagon.A2.addsp
- signature: i64 <- i32 i32
  attributes: nounwind
  names:
    8: hexagon.A4.combineii
    -8: hexagon.A2.combineii hexagon.A4.bitspliti hexagon.A4.combineir hexagon.A4.combineri
    all: hexagon.A2.combinew hexagon.A4.bitsplit hexagon.M2.cmpyi.s0 hexagon.M2.cmpyr.s0 hexagon.M2.cmpys.s0 hexagon.M2.cmpys.s1
      hexagon.M2.cmpysc.s0 hexagon.M2.cmpysc.s1 hexagon.M2.dpmpyss.s0 hexagon.M2.dpmpyuu.s0 hexagon.M2.mpyd.hh.s0
      hexagon.M2.mpyd.hh.s1 hexagon.M2.mpyd.hl.s0 hexagon.M2.mpyd.hl.s1 hexagon.M2.mpyd.lh.s0 hexagon.M2.mpyd.lh.s1
      hexagon.M2.mpyd.ll.s0 hexagon.M2.mpyd.ll.s1 hexagon.M2.mpyd.rnd.hh.s0 hexagon.M2.mpyd.rnd.hh.s1
      hexagon.M2.mpyd.rnd.hl.s0 hexagon.M2.mpyd.rnd.hl.s1 hexagon.M2.mpyd.rnd.lh.s0 hexagon.M2.mpyd.rnd.lh.s1
      hexagon.M2.mpyd.rnd.ll.s0 hexagon.M2.mpyd.rnd.ll.s1 hexagon.M2.mpyud.hh.s0 hexagon.M2.mpyud.hh.s1 hexagon.M2.mpyud.hl.s0
      hexagon.M2.mpyud.hl.s1 hexagon.M2.mpyud.lh.s0 hexagon.M2.mpyud.lh.s1 hexagon.M2.mpyud.ll.s0 hexagon.M2.mpyud.ll.s1
      hexagon.M2.vmpy2s.s0 hexagon.M2.vmpy2s.s1 hexagon.M2.vmpy2su.s0 hexagon.M2.vmpy2su.s1 hexagon.M4.pmpyw hexagon.M4.vpmpyh
      hexagon.M5.vmpybsu hexagon.M5.vmpybuu hexagon.S2.packhl
- signature: i64 <- immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    9-10: hexagon.A4.combineii
    9-: hexagon.A2.combineii
- signature: i32 <- i32 i32 i32
  attributes: nounwind
  names:
    -8: hexagon.C2.muxii hexagon.C2.muxir hexagon.C2.muxri hexagon.M2.accii hexagon.M2.macsin hexagon.M2.macsip
      hexagon.M2.naccii hexagon.M4.mpyri.addi hexagon.M4.mpyri.addr hexagon.M4.mpyri.addr.u2 hexagon.M4.mpyrr.addi
      hexagon.S2.addasl.rrri hexagon.S2.asl.i.r.acc hexagon.S2.asl.i.r.and hexagon.S2.asl.i.r.nac hexagon.S2.asl.i.r.or
      hexagon.S2.asl.i.r.xacc hexagon.S2.asr.i.r.acc hexagon.S2.asr.i.r.and hexagon.S2.asr.i.r.nac hexagon.S2.asr.i.r.or
      hexagon.S2.extractu hexagon.S2.lsr.i.r.acc hexagon.S2.lsr.i.r.and hexagon.S2.lsr.i.r.nac hexagon.S2.lsr.i.r.or
      hexagon.S2.lsr.i.r.xacc hexagon.S4.addaddi hexagon.S4.addi.asl.ri hexagon.S4.addi.lsr.ri hexagon.S4.andi.asl.ri
      hexagon.S4.andi.lsr.ri hexagon.S4.extract hexagon.S4.or.andi hexagon.S4.or.andix hexagon.S4.or.ori hexagon.S4.ori.asl.ri
      hexagon.S4.ori.lsr.ri hexagon.S4.subaddi hexagon.S4.subi.asl.ri hexagon.S4.subi.lsr.ri hexagon.S6.rol.i.r.acc
      hexagon.S6.rol.i.r.and hexagon.S6.rol.i.r.nac hexagon.S6.rol.i.r.or hexagon.S6.rol.i.r.xacc
    8-10: hexagon.A2.pxorf
    8-: hexagon.M2.mnaci
    all: hexagon.C2.mux hexagon.C4.and.and hexagon.C4.and.andn hexagon.C4.and.or hexagon.C4.and.orn hexagon.C4.or.and
      hexagon.C4.or.andn hexagon.C4.or.or hexagon.C4.or.orn hexagon.M2.acci hexagon.M2.maci hexagon.M2.mpy.acc.hh.s0
      hexagon.M2.mpy.acc.hh.s1 hexagon.M2.mpy.acc.hl.s0 hexagon.M2.mpy.acc.hl.s1 hexagon.M2.mpy.acc.lh.s0
      hexagon.M2.mpy.acc.lh.s1 hexagon.M2.mpy.acc.ll.s0 hexagon.M2.mpy.acc.ll.s1 hexagon.M2.mpy.acc.sat.hh.s0
      hexagon.M2.mpy.acc.sat.hh.s1 hexagon.M2.mpy.acc.sat.hl.s0 hexagon.M2.mpy.acc.sat.hl.s1 hexagon.M2.mpy.acc.sat.lh.s0
      hexagon.M2.mpy.acc.sat.lh.s1 hexagon.M2.mpy.acc.sat.ll.s0 hexagon.M2.mpy.acc.sat.ll.s1 hexagon.M2.mpy.nac.hh.s0
      hexagon.M2.mpy.nac.hh.s1 hexagon.M2.mpy.nac.hl.s0 hexagon.M2.mpy.nac.hl.s1 hexagon.M2.mpy.nac.lh.s0
      hexagon.M2.mpy.nac.lh.s1 hexagon.M2.mpy.nac.ll.s0 hexagon.M2.mpy.nac.ll.s1 hexagon.M2.mpy.nac.sat.hh.s0
      hexagon.M2.mpy.nac.sat.hh.s1 hexagon.M2.mpy.nac.sat.hl.s0 hexagon.M2.mpy.nac.sat.hl.s1 hexagon.M2.mpy.nac.sat.lh.s0
      hexagon.M2.mpy.nac.sat.lh.s1 hexagon.M2.mpy.nac.sat.ll.s0 hexagon.M2.mpy.nac.sat.ll.s1 hexagon.M2.mpyu.acc.hh.s0
      hexagon.M2.mpyu.acc.hh.s1 hexagon.M2.mpyu.acc.hl.s0 hexagon.M2.mpyu.acc.hl.s1 hexagon.M2.mpyu.acc.lh.s0
      hexagon.M2.mpyu.acc.lh.s1 hexagon.M2.mpyu.acc.ll.s0 hexagon.M2.mpyu.acc.ll.s1 hexagon.M2.mpyu.nac.hh.s0
      hexagon.M2.mpyu.nac.hh.s1 hexagon.M2.mpyu.nac.hl.s0 hexagon.M2.mpyu.nac.hl.s1 hexagon.M2.mpyu.nac.lh.s0
      hexagon.M2.mpyu.nac.lh.s1 hexagon.M2.mpyu.nac.ll.s0 hexagon.M2.mpyu.nac.ll.s1 hexagon.M2.nacci hexagon.M2.subacc
      hexagon.M2.xor.xacc hexagon.M4.and.and hexagon.M4.and.andn hexagon.M4.and.or hexagon.M4.and.xor hexagon.M4.mac.up.s1.sat
      hexagon.M4.mpyrr.addr hexagon.M4.nac.up.s1.sat hexagon.M4.or.and hexagon.M4.or.andn hexagon.M4.or.or hexagon.M4.or.xor
      hexagon.M4.xor.and hexagon.M4.xor.andn hexagon.M4.xor.or hexagon.S2.asl.r.r.acc hexagon.S2.asl.r.r.and
      hexagon.S2.asl.r.r.nac hexagon.S2.asl.r.r.or hexagon.S2.asr.r.r.acc hexagon.S2.asr.r.r.and hexagon.S2.asr.r.r.nac
      hexagon.S2.asr.r.r.or hexagon.S2.lsl.r.r.acc hexagon.S2.lsl.r.r.and hexagon.S2.lsl.r.r.nac hexagon.S2.lsl.r.r.or
      hexagon.S2.lsr.r.r.acc hexagon.S2.lsr.r.r.and hexagon.S2.lsr.r.r.nac hexagon.S2.lsr.r.r.or
- signature: i32 <- i64
  attributes: nounwind
  names:
    all: hexagon.A2.roundsat hexagon.A2.sat hexagon.S2.cl0p hexagon.S2.cl1p hexagon.S2.clbp hexagon.S2.ct0p hexagon.S2.ct1p
      hexagon.S2.vrndpackwh hexagon.S2.vrndpackwhs hexagon.S2.vsathb hexagon.S2.vsathub hexagon.S2.vsatwh hexagon.S2.vsatwuh
      hexagon.S2.vtrunehb hexagon.S2.vtrunohb hexagon.S4.clbpnorm hexagon.S5.popcountp
- signature: i32 <- immarg(i32) i32
  attributes: nounwind
  names:
    9-: hexagon.A2.subri hexagon.S4.lsli
- signature: i64 <- i32
  attributes: nounwind
  names:
    -8: hexagon.A2.tfrpi
    all: hexagon.A2.sxtw hexagon.C2.mask hexagon.S2.vsplatrh hexagon.S2.vsxtbh hexagon.S2.vsxthw hexagon.S2.vzxtbh
      hexagon.S2.vzxthw hexagon.S6.vsplatrbp
- signature: i64 <- immarg(i32)
  attributes: nounwind
  names:
    9-: hexagon.A2.tfrpi
- signature: i32 <- immarg(i32)
  attributes: nounwind
  names:
    9-: hexagon.A2.tfrsi
- signature: i32 <- i64 i64
  attributes: nounwind
  names:
    6-7: hexagon.A6.vcmpbeq.notany.128B
    11-: hexagon.M7.wcmpyiw hexagon.M7.wcmpyiw.rnd hexagon.M7.wcmpyiwc hexagon.M7.wcmpyiwc.rnd hexagon.M7.wcmpyrw
      hexagon.M7.wcmpyrw.rnd hexagon.M7.wcmpyrwc hexagon.M7.wcmpyrwc.rnd
    6-: hexagon.A6.vcmpbeq.notany
    all: hexagon.A2.vcmpbeq hexagon.A2.vcmpbgtu hexagon.A2.vcmpheq hexagon.A2.vcmphgt hexagon.A2.vcmphgtu hexagon.A2.vcmpweq
      hexagon.A2.vcmpwgt hexagon.A2.vcmpwgtu hexagon.A4.vcmpbeq.any hexagon.A4.vcmpbgt hexagon.A5.vaddhubs hexagon.C2.cmpeqp
      hexagon.C2.cmpgtp hexagon.C2.cmpgtup hexagon.M2.vdmpyrs.s0 hexagon.M2.vdmpyrs.s1 hexagon.M2.vraddh hexagon.M2.vradduh
      hexagon.S2.parityp
- signature: i64 <- i64 i64 i64
  attributes: nounwind
  names:
    11-: hexagon.M7.dcmpyiw.acc hexagon.M7.dcmpyiwc.acc hexagon.M7.dcmpyrw.acc hexagon.M7.dcmpyrwc.acc hexagon.M7.vdmpy.acc
    all: hexagon.A2.vraddub.acc hexagon.A2.vrsadub.acc hexagon.M2.mmachs.rs0 hexagon.M2.mmachs.rs1 hexagon.M2.mmachs.s0
      hexagon.M2.mmachs.s1 hexagon.M2.mmacls.rs0 hexagon.M2.mmacls.rs1 hexagon.M2.mmacls.s0 hexagon.M2.mmacls.s1
      hexagon.M2.mmacuhs.rs0 hexagon.M2.mmacuhs.rs1 hexagon.M2.mmacuhs.s0 hexagon.M2.mmacuhs.s1 hexagon.M2.mmaculs.rs0
      hexagon.M2.mmaculs.rs1 hexagon.M2.mmaculs.s0 hexagon.M2.mmaculs.s1 hexagon.M2.vcmac.s0.sat.i hexagon.M2.vcmac.s0.sat.r
      hexagon.M2.vdmacs.s0 hexagon.M2.vdmacs.s1 hexagon.M2.vmac2es hexagon.M2.vmac2es.s0 hexagon.M2.vmac2es.s1
      hexagon.M2.vrcmaci.s0 hexagon.M2.vrcmaci.s0c hexagon.M2.vrcmacr.s0 hexagon.M2.vrcmacr.s0c hexagon.M2.vrmac.s0
      hexagon.M4.vrmpyeh.acc.s0 hexagon.M4.vrmpyeh.acc.s1 hexagon.M4.vrmpyoh.acc.s0 hexagon.M4.vrmpyoh.acc.s1
      hexagon.M4.xor.xacc hexagon.M5.vdmacbsu hexagon.M5.vrmacbsu hexagon.M5.vrmacbuu hexagon.S2.insertp.rp
- signature: struct(i64,i32) <- i64 i64 i32
  attributes: nounwind
  names:
    8-10: hexagon.A4.addp.c hexagon.A4.subp.c
- signature: i64 <- i32 immarg(i32)
  attributes: nounwind
  names:
    9-: hexagon.A4.bitspliti hexagon.A4.combineri
- signature: i32 <- i32 i64
  attributes: nounwind
  names:
    all: hexagon.A4.boundscheck hexagon.S2.extractu.rp hexagon.S4.extract.rp
- signature: i64 <- immarg(i32) i32
  attributes: nounwind
  names:
    9-: hexagon.A4.combineir
- signature: i32 <- i64 i32
  attributes: nounwind
  names:
    -8: hexagon.A4.vcmpbeqi hexagon.A4.vcmpbgti hexagon.A4.vcmpbgtui hexagon.A4.vcmpheqi hexagon.A4.vcmphgti
      hexagon.A4.vcmphgtui hexagon.A4.vcmpweqi hexagon.A4.vcmpwgti hexagon.A4.vcmpwgtui hexagon.S2.asr.i.svw.trun
      hexagon.S4.clbpaddi hexagon.S5.asrhub.rnd.sat.goodsyntax hexagon.S5.asrhub.sat
    all: hexagon.A4.tlbmatch hexagon.M2.vrcmpys.s1rp hexagon.M4.cmpyi.wh hexagon.M4.cmpyi.whc hexagon.M4.cmpyr.wh
      hexagon.M4.cmpyr.whc hexagon.S2.asr.r.svw.trun
- signature: i32 <- i64 immarg(i32)
  attributes: nounwind
  names:
    9-: hexagon.A4.vcmpbeqi hexagon.A4.vcmpbgti hexagon.A4.vcmpbgtui hexagon.A4.vcmpheqi hexagon.A4.vcmphgti
      hexagon.A4.vcmphgtui hexagon.A4.vcmpweqi hexagon.A4.vcmpwgti hexagon.A4.vcmpwgtui hexagon.S2.asr.i.svw.trun
      hexagon.S4.clbpaddi hexagon.S5.asrhub.rnd.sat.goodsyntax hexagon.S5.asrhub.sat
- signature: i64 <- i64 i64 i32
  attributes: nounwind
  names:
    -7: hexagon.S2.cabacencbin
    -8: hexagon.S2.asl.i.p.acc hexagon.S2.asl.i.p.and hexagon.S2.asl.i.p.nac hexagon.S2.asl.i.p.or hexagon.S2.asl.i.p.xacc
      hexagon.S2.asr.i.p.acc hexagon.S2.asr.i.p.and hexagon.S2.asr.i.p.nac hexagon.S2.asr.i.p.or hexagon.S2.lsr.i.p.acc
      hexagon.S2.lsr.i.p.and hexagon.S2.lsr.i.p.nac hexagon.S2.lsr.i.p.or hexagon.S2.lsr.i.p.xacc hexagon.S2.valignib
      hexagon.S2.vspliceib hexagon.S6.rol.i.p.acc hexagon.S6.rol.i.p.and hexagon.S6.rol.i.p.nac hexagon.S6.rol.i.p.or
      hexagon.S6.rol.i.p.xacc
    all: hexagon.A4.vrmaxh hexagon.A4.vrmaxuh hexagon.A4.vrmaxuw hexagon.A4.vrmaxw hexagon.A4.vrminh hexagon.A4.vrminuh
      hexagon.A4.vrminuw hexagon.A4.vrminw hexagon.M2.vrcmpys.acc.s1 hexagon.S2.asl.r.p.acc hexagon.S2.asl.r.p.and
      hexagon.S2.asl.r.p.nac hexagon.S2.asl.r.p.or hexagon.S2.asl.r.p.xor hexagon.S2.asr.r.p.acc hexagon.S2.asr.r.p.and
      hexagon.S2.asr.r.p.nac hexagon.S2.asr.r.p.or hexagon.S2.asr.r.p.xor hexagon.S2.lsl.r.p.acc hexagon.S2.lsl.r.p.and
      hexagon.S2.lsl.r.p.nac hexagon.S2.lsl.r.p.or hexagon.S2.lsl.r.p.xor hexagon.S2.lsr.r.p.acc hexagon.S2.lsr.r.p.and
      hexagon.S2.lsr.r.p.nac hexagon.S2.lsr.r.p.or hexagon.S2.lsr.r.p.xor hexagon.S2.valignrb hexagon.S2.vrcnegh
      hexagon.S2.vsplicerb
- signature: struct(i64,i32) <- i64 i64 i64
  attributes: nounwind
  names:
    8-10: hexagon.A5.ACS
- signature: struct(i64,i32) <- i64 i64
  attributes: nounwind
  names:
    8-10: hexagon.A6.vminub.RdP
- signature: i64 <- i64 immarg(i32)
  attributes: nounwind
  names:
    11-: hexagon.A7.croundd.ri hexagon.A7.vclip
    9-: hexagon.S2.asl.i.p hexagon.S2.asl.i.vh hexagon.S2.asl.i.vw hexagon.S2.asr.i.p hexagon.S2.asr.i.p.rnd
      hexagon.S2.asr.i.p.rnd.goodsyntax hexagon.S2.asr.i.vh hexagon.S2.asr.i.vw hexagon.S2.lsr.i.p hexagon.S2.lsr.i.vh
      hexagon.S2.lsr.i.vw hexagon.S5.vasrhrnd.goodsyntax hexagon.S6.rol.i.p
- signature: i64 <- i64 i32
  attributes: nounwind
  names:
    -8: hexagon.S2.asl.i.p hexagon.S2.asl.i.vh hexagon.S2.asl.i.vw hexagon.S2.asr.i.p hexagon.S2.asr.i.p.rnd
      hexagon.S2.asr.i.p.rnd.goodsyntax hexagon.S2.asr.i.vh hexagon.S2.asr.i.vw hexagon.S2.lsr.i.p hexagon.S2.lsr.i.vh
      hexagon.S2.lsr.i.vw hexagon.S5.vasrhrnd.goodsyntax hexagon.S6.rol.i.p
    11-: hexagon.A7.croundd.rr
    all: hexagon.M2.vrcmpys.s1 hexagon.S2.asl.r.p hexagon.S2.asl.r.vh hexagon.S2.asl.r.vw hexagon.S2.asr.r.p hexagon.S2.asr.r.vh
      hexagon.S2.asr.r.vw hexagon.S2.lsl.r.p hexagon.S2.lsl.r.vh hexagon.S2.lsl.r.vw hexagon.S2.lsr.r.p hexagon.S2.lsr.r.vh
      hexagon.S2.lsr.r.vw hexagon.S2.vcnegh hexagon.S2.vcrotate
- signature: i32 <- i32 immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    9-: hexagon.C2.muxii hexagon.S2.extractu hexagon.S4.extract
- signature: i32 <- i32 i32 immarg(i32)
  attributes: nounwind
  names:
    9-: hexagon.C2.muxir hexagon.M2.accii hexagon.M2.macsin hexagon.M2.macsip hexagon.M2.naccii hexagon.M4.mpyri.addr
      hexagon.S2.addasl.rrri hexagon.S2.asl.i.r.acc hexagon.S2.asl.i.r.and hexagon.S2.asl.i.r.nac hexagon.S2.asl.i.r.or
      hexagon.S2.asl.i.r.xacc hexagon.S2.asr.i.r.acc hexagon.S2.asr.i.r.and hexagon.S2.asr.i.r.nac hexagon.S2.asr.i.r.or
      hexagon.S2.lsr.i.r.acc hexagon.S2.lsr.i.r.and hexagon.S2.lsr.i.r.nac hexagon.S2.lsr.i.r.or hexagon.S2.lsr.i.r.xacc
      hexagon.S4.addaddi hexagon.S4.or.andi hexagon.S4.or.andix hexagon.S4.or.ori hexagon.S6.rol.i.r.acc
      hexagon.S6.rol.i.r.and hexagon.S6.rol.i.r.nac hexagon.S6.rol.i.r.or hexagon.S6.rol.i.r.xacc
- signature: i32 <- i32 immarg(i32) i32
  attributes: nounwind
  names:
    9-: hexagon.C2.muxri hexagon.M4.mpyri.addr.u2 hexagon.S4.subaddi
- signature: i64 <- i32 i64 i64
  attributes: nounwind
  names:
    all: hexagon.C2.vmux
- signature: double <- i64
  attributes: nounwind
  names:
    all: hexagon.F2.conv.d2df hexagon.F2.conv.ud2df
- signature: float <- i64
  attributes: nounwind
  names:
    all: hexagon.F2.conv.d2sf hexagon.F2.conv.ud2sf
- signature: i64 <- double
  attributes: nounwind
  names:
    all: hexagon.F2.conv.df2d hexagon.F2.conv.df2d.chop hexagon.F2.conv.df2ud hexagon.F2.conv.df2ud.chop
- signature: float <- double
  attributes: nounwind
  names:
    all: hexagon.F2.conv.df2sf
- signature: i32 <- double
  attributes: nounwind
  names:
    all: hexagon.F2.conv.df2uw hexagon.F2.conv.df2uw.chop hexagon.F2.conv.df2w hexagon.F2.conv.df2w.chop
- signature: i64 <- float
  attributes: nounwind
  names:
    all: hexagon.F2.conv.sf2d hexagon.F2.conv.sf2d.chop hexagon.F2.conv.sf2ud hexagon.F2.conv.sf2ud.chop
- signature: double <- float
  attributes: nounwind
  names:
    all: hexagon.F2.conv.sf2df
- signature: i32 <- float
  attributes: nounwind
  names:
    all: hexagon.F2.conv.sf2uw hexagon.F2.conv.sf2uw.chop hexagon.F2.conv.sf2w hexagon.F2.conv.sf2w.chop
- signature: double <- i32
  names:
    -7: hexagon.F2.conv.uw2df hexagon.F2.conv.w2df hexagon.F2.dfimm.n hexagon.F2.dfimm.p
- signature: double <- i32
  attributes: nounwind
  names:
    8: hexagon.F2.dfimm.n hexagon.F2.dfimm.p
    8-: hexagon.F2.conv.uw2df hexagon.F2.conv.w2df
- signature: float <- i32
  names:
    -7: hexagon.F2.conv.uw2sf hexagon.F2.conv.w2sf hexagon.F2.sfimm.n hexagon.F2.sfimm.p
- signature: float <- i32
  attributes: nounwind
  names:
    8: hexagon.F2.sfimm.n hexagon.F2.sfimm.p
    8-: hexagon.F2.conv.uw2sf hexagon.F2.conv.w2sf
- signature: double <- double double
  names:
    11-: hexagon.F2.dfmax hexagon.F2.dfmin hexagon.F2.dfmpyfix hexagon.F2.dfmpyll
    8-: hexagon.F2.dfadd hexagon.F2.dfsub
- signature: i32 <- double i32
  names:
    -8: hexagon.F2.dfclass
- signature: i32 <- double immarg(i32)
  names:
    9-: hexagon.F2.dfclass
- signature: i32 <- double double
  names:
    all: hexagon.F2.dfcmpeq hexagon.F2.dfcmpge hexagon.F2.dfcmpgt hexagon.F2.dfcmpuo
- signature: double <- immarg(i32)
  attributes: nounwind
  names:
    9-10: hexagon.F2.dfimm.n hexagon.F2.dfimm.p
- signature: double <- immarg(i32)
  names:
    11-: hexagon.F2.dfimm.n hexagon.F2.dfimm.p
- signature: double <- double double double
  names:
    11-: hexagon.F2.dfmpyhh hexagon.F2.dfmpylh
- signature: float <- float float
  names:
    all: hexagon.F2.sfadd hexagon.F2.sffixupd hexagon.F2.sffixupn hexagon.F2.sfmax hexagon.F2.sfmin hexagon.F2.sfmpy
      hexagon.F2.sfsub
- signature: i32 <- float i32
  names:
    -8: hexagon.F2.sfclass
- signature: i32 <- float immarg(i32)
  names:
    9-: hexagon.F2.sfclass
- signature: i32 <- float float
  names:
    all: hexagon.F2.sfcmpeq hexagon.F2.sfcmpge hexagon.F2.sfcmpgt hexagon.F2.sfcmpuo
- signature: float <- float
  attributes: nounwind
  names:
    -7: hexagon.F2.sffixupr
- signature: float <- float
  names:
    8-: hexagon.F2.sffixupr
- signature: float <- float float float
  names:
    all: hexagon.F2.sffma hexagon.F2.sffma.lib hexagon.F2.sffms hexagon.F2.sffms.lib
- signature: float <- float float float i32
  names:
    all: hexagon.F2.sffma.sc
- signature: float <- immarg(i32)
  attributes: nounwind
  names:
    9-10: hexagon.F2.sfimm.n hexagon.F2.sfimm.p
- signature: float <- immarg(i32)
  names:
    11-: hexagon.F2.sfimm.n hexagon.F2.sfimm.p
- signature: struct(float,i32) <- float
  names:
    8-10: hexagon.F2.sfinvsqrta
- signature: struct(float,i32) <- float float
  names:
    8-10: hexagon.F2.sfrecipa
- signature: struct(i32,ptr) <- ptr i32
  attributes: nounwind
  names:
    7-: hexagon.L2.loadrb.pbr hexagon.L2.loadrh.pbr hexagon.L2.loadri.pbr hexagon.L2.loadrub.pbr hexagon.L2.loadruh.pbr
- signature: struct(i32,ptr) <- ptr i32 i32 ptr
  attributes: nounwind
  names:
    7-: hexagon.L2.loadrb.pci hexagon.L2.loadrh.pci hexagon.L2.loadri.pci hexagon.L2.loadrub.pci hexagon.L2.loadruh.pci
- signature: struct(i32,ptr) <- ptr i32 ptr
  attributes: nounwind
  names:
    7-: hexagon.L2.loadrb.pcr hexagon.L2.loadrh.pcr hexagon.L2.loadri.pcr hexagon.L2.loadrub.pcr hexagon.L2.loadruh.pcr
- signature: struct(i64,ptr) <- ptr i32
  attributes: nounwind
  names:
    7-: hexagon.L2.loadrd.pbr
- signature: struct(i64,ptr) <- ptr i32 i32 ptr
  attributes: nounwind
  names:
    7-: hexagon.L2.loadrd.pci
- signature: struct(i64,ptr) <- ptr i32 ptr
  attributes: nounwind
  names:
    7-: hexagon.L2.loadrd.pcr
- signature: i32 <- ptr(0,i32)
  attributes: nounwind
  names:
    -16: hexagon.L2.loadw.locked
- signature: i32 <- ptr
  attributes: nounwind
  names:
    17-: hexagon.L2.loadw.locked
- signature: i64 <- ptr(0,i64)
  attributes: nounwind
  names:
    -16: hexagon.L4.loadd.locked
- signature: i64 <- ptr
  attributes: nounwind
  names:
    17-: hexagon.L4.loadd.locked
- signature: i64 <- i64 i32 i32
  attributes: nounwind
  names:
    -8: hexagon.S2.extractup hexagon.S4.extractp hexagon.S4.vrcrotate
    all: hexagon.M2.cmaci.s0 hexagon.M2.cmacr.s0 hexagon.M2.cmacs.s0 hexagon.M2.cmacs.s1 hexagon.M2.cmacsc.s0
      hexagon.M2.cmacsc.s1 hexagon.M2.cnacs.s0 hexagon.M2.cnacs.s1 hexagon.M2.cnacsc.s0 hexagon.M2.cnacsc.s1
      hexagon.M2.dpmpyss.acc.s0 hexagon.M2.dpmpyss.nac.s0 hexagon.M2.dpmpyuu.acc.s0 hexagon.M2.dpmpyuu.nac.s0
      hexagon.M2.mpyd.acc.hh.s0 hexagon.M2.mpyd.acc.hh.s1 hexagon.M2.mpyd.acc.hl.s0 hexagon.M2.mpyd.acc.hl.s1
      hexagon.M2.mpyd.acc.lh.s0 hexagon.M2.mpyd.acc.lh.s1 hexagon.M2.mpyd.acc.ll.s0 hexagon.M2.mpyd.acc.ll.s1
      hexagon.M2.mpyd.nac.hh.s0 hexagon.M2.mpyd.nac.hh.s1 hexagon.M2.mpyd.nac.hl.s0 hexagon.M2.mpyd.nac.hl.s1
      hexagon.M2.mpyd.nac.lh.s0 hexagon.M2.mpyd.nac.lh.s1 hexagon.M2.mpyd.nac.ll.s0 hexagon.M2.mpyd.nac.ll.s1
      hexagon.M2.mpyud.acc.hh.s0 hexagon.M2.mpyud.acc.hh.s1 hexagon.M2.mpyud.acc.hl.s0 hexagon.M2.mpyud.acc.hl.s1
      hexagon.M2.mpyud.acc.lh.s0 hexagon.M2.mpyud.acc.lh.s1 hexagon.M2.mpyud.acc.ll.s0 hexagon.M2.mpyud.acc.ll.s1
      hexagon.M2.mpyud.nac.hh.s0 hexagon.M2.mpyud.nac.hh.s1 hexagon.M2.mpyud.nac.hl.s0 hexagon.M2.mpyud.nac.hl.s1
      hexagon.M2.mpyud.nac.lh.s0 hexagon.M2.mpyud.nac.lh.s1 hexagon.M2.mpyud.nac.ll.s0 hexagon.M2.mpyud.nac.ll.s1
      hexagon.M2.vmac2 hexagon.M2.vmac2s.s0 hexagon.M2.vmac2s.s1 hexagon.M2.vmac2su.s0 hexagon.M2.vmac2su.s1
      hexagon.M4.pmpyw.acc hexagon.M4.vpmpyh.acc hexagon.M5.vmacbsu hexagon.M5.vmacbuu
- signature: i32 <- immarg(i32) i32 immarg(i32)
  attributes: nounwind
  names:
    9-: hexagon.M4.mpyri.addi hexagon.S4.addi.asl.ri hexagon.S4.addi.lsr.ri hexagon.S4.andi.asl.ri hexagon.S4.andi.lsr.ri
      hexagon.S4.ori.asl.ri hexagon.S4.ori.lsr.ri hexagon.S4.subi.asl.ri hexagon.S4.subi.lsr.ri
- signature: i32 <- immarg(i32) i32 i32
  attributes: nounwind
  names:
    9-: hexagon.M4.mpyrr.addi
- signature: i64 <- i64 i64 immarg(i32)
  attributes: nounwind
  names:
    9-: hexagon.S2.asl.i.p.acc hexagon.S2.asl.i.p.and hexagon.S2.asl.i.p.nac hexagon.S2.asl.i.p.or hexagon.S2.asl.i.p.xacc
      hexagon.S2.asr.i.p.acc hexagon.S2.asr.i.p.and hexagon.S2.asr.i.p.nac hexagon.S2.asr.i.p.or hexagon.S2.lsr.i.p.acc
      hexagon.S2.lsr.i.p.and hexagon.S2.lsr.i.p.nac hexagon.S2.lsr.i.p.or hexagon.S2.lsr.i.p.xacc hexagon.S2.valignib
      hexagon.S2.vspliceib hexagon.S6.rol.i.p.acc hexagon.S6.rol.i.p.and hexagon.S6.rol.i.p.nac hexagon.S6.rol.i.p.or
      hexagon.S6.rol.i.p.xacc
- signature: i64 <- i64 immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    9-: hexagon.S2.extractup hexagon.S4.extractp
- signature: i32 <- i32 i32 i32 i32
  attributes: nounwind
  names:
    -8: hexagon.S2.insert hexagon.S2.tableidxb.goodsyntax hexagon.S2.tableidxd.goodsyntax hexagon.S2.tableidxh.goodsyntax
      hexagon.S2.tableidxw.goodsyntax
- signature: i32 <- i32 i32 immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    9-: hexagon.S2.insert hexagon.S2.tableidxb.goodsyntax hexagon.S2.tableidxd.goodsyntax hexagon.S2.tableidxh.goodsyntax
      hexagon.S2.tableidxw.goodsyntax
- signature: i32 <- i32 i32 i64
  attributes: nounwind
  names:
    all: hexagon.S2.insert.rp
- signature: i64 <- i64 i64 i32 i32
  attributes: nounwind
  names:
    -8: hexagon.S2.insertp hexagon.S4.vrcrotate.acc
- signature: i64 <- i64 i64 immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    9-: hexagon.S2.insertp
- signature: i32 <- immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    9-: hexagon.S2.mask
- signature: ptr <- ptr i32 i32
  attributes: nounwind
  names:
    -6: hexagon.brev.stb hexagon.brev.sth hexagon.brev.sthhi hexagon.brev.stw
    7-: hexagon.S2.storerb.pbr hexagon.S2.storerf.pbr hexagon.S2.storerh.pbr hexagon.S2.storeri.pbr
- signature: ptr <- ptr i32 i32 i32 ptr
  attributes: nounwind
  names:
    7-: hexagon.S2.storerb.pci hexagon.S2.storerf.pci hexagon.S2.storerh.pci hexagon.S2.storeri.pci
- signature: ptr <- ptr i32 i32 ptr
  attributes: nounwind
  names:
    7-: hexagon.S2.storerb.pcr hexagon.S2.storerf.pcr hexagon.S2.storerh.pcr hexagon.S2.storeri.pcr
- signature: ptr <- ptr i64 i32
  attributes: nounwind
  names:
    -6: hexagon.brev.std
    7-: hexagon.S2.storerd.pbr
- signature: ptr <- ptr i32 i32 i64 ptr
  attributes: nounwind
  names:
    7-: hexagon.S2.storerd.pci
- signature: ptr <- ptr i32 i64 ptr
  attributes: nounwind
  names:
    7-: hexagon.S2.storerd.pcr
- signature: i32 <- ptr(0,i32) i32
  attributes: nounwind
  names:
    -16: hexagon.S2.storew.locked
- signature: i32 <- ptr i32
  attributes: nounwind
  names:
    17-: hexagon.S2.storew.locked
- signature: i32 <- ptr(0,i64) i64
  attributes: nounwind
  names:
    -16: hexagon.S4.stored.locked
- signature: i32 <- ptr i64
  attributes: nounwind
  names:
    17-: hexagon.S4.stored.locked
- signature: i64 <- i64 i32 immarg(i32)
  attributes: nounwind
  names:
    9-: hexagon.S4.vrcrotate
- signature: i64 <- i64 i64 i32 immarg(i32)
  attributes: nounwind
  names:
    9-: hexagon.S4.vrcrotate.acc
- signature: i32 <- vec(16,i32) i32
  attributes: nounwind
  names:
    all: hexagon.V6.extractw
- signature: i32 <- vec(32,i32) i32
  attributes: nounwind
  names:
    all: hexagon.V6.extractw.128B
- signature: vec(16,i32) <- vec(16,i32) i32
  attributes: nounwind
  names:
    20-: hexagon.V6.get.qfext hexagon.V6.set.qfext hexagon.V6.vmpy.rt.hf hexagon.V6.vmpy.rt.qf16 hexagon.V6.vmpy.rt.sf
    6-: hexagon.V6.vmpyuhe
    all: hexagon.V6.vaslh hexagon.V6.vaslw hexagon.V6.vasrh hexagon.V6.vasrw hexagon.V6.vdmpybus hexagon.V6.vdmpyhb
      hexagon.V6.vdmpyhsat hexagon.V6.vdmpyhsusat hexagon.V6.vinsertwr hexagon.V6.vlsrb hexagon.V6.vlsrh hexagon.V6.vlsrw
      hexagon.V6.vmpyhsrs hexagon.V6.vmpyhss hexagon.V6.vmpyihb hexagon.V6.vmpyiwb hexagon.V6.vmpyiwh hexagon.V6.vmpyiwub
      hexagon.V6.vrmpybus hexagon.V6.vrmpyub hexagon.V6.vror
- signature: vec(32,i32) <- vec(32,i32) i32
  attributes: nounwind
  names:
    20-: hexagon.V6.get.qfext.128B hexagon.V6.set.qfext.128B hexagon.V6.vmpy.rt.hf.128B hexagon.V6.vmpy.rt.qf16.128B
      hexagon.V6.vmpy.rt.sf.128B
    6-: hexagon.V6.vmpabuu hexagon.V6.vmpyuhe.128B
    all: hexagon.V6.vaslh.128B hexagon.V6.vaslw.128B hexagon.V6.vasrh.128B hexagon.V6.vasrw.128B hexagon.V6.vdmpybus.128B
      hexagon.V6.vdmpybus.dv hexagon.V6.vdmpyhb.128B hexagon.V6.vdmpyhb.dv hexagon.V6.vdmpyhsat.128B
      hexagon.V6.vdmpyhsusat.128B hexagon.V6.vdsaduh hexagon.V6.vinsertwr.128B hexagon.V6.vlsrb.128B hexagon.V6.vlsrh.128B
      hexagon.V6.vlsrw.128B hexagon.V6.vmpabus hexagon.V6.vmpahb hexagon.V6.vmpauhb hexagon.V6.vmpyhsrs.128B
      hexagon.V6.vmpyhss.128B hexagon.V6.vmpyihb.128B hexagon.V6.vmpyiwb.128B hexagon.V6.vmpyiwh.128B hexagon.V6.vmpyiwub.128B
      hexagon.V6.vrmpybus.128B hexagon.V6.vrmpyub.128B hexagon.V6.vror.128B hexagon.V6.vtmpyb hexagon.V6.vtmpybus
      hexagon.V6.vtmpyhb
- signature: vec(16,i32) <- vec(16,i32) vec(16,i32) i32
  attributes: nounwind
  names:
    -8: hexagon.V6.valignbi hexagon.V6.vlalignbi hexagon.V6.vlutvvbi
    22-: hexagon.V6.valign4
    20-: hexagon.V6.get.qfext.oracc
    6-: hexagon.V6.vaslh.acc hexagon.V6.vasrh.acc hexagon.V6.vasruhubrndsat hexagon.V6.vasruhubsat hexagon.V6.vasruwuhsat
      hexagon.V6.vmpyuhe.acc
    all: hexagon.V6.valignb hexagon.V6.vaslw.acc hexagon.V6.vasrhbrndsat hexagon.V6.vasrhbsat hexagon.V6.vasrhubrndsat
      hexagon.V6.vasrhubsat hexagon.V6.vasruwuhrndsat hexagon.V6.vasrw.acc hexagon.V6.vasrwh hexagon.V6.vasrwhrndsat
      hexagon.V6.vasrwhsat hexagon.V6.vasrwuhrndsat hexagon.V6.vasrwuhsat hexagon.V6.vdmpybus.acc hexagon.V6.vdmpyhb.acc
      hexagon.V6.vdmpyhsat.acc hexagon.V6.vdmpyhsusat.acc hexagon.V6.vlalignb hexagon.V6.vlutvvb hexagon.V6.vlutvvb.nm
      hexagon.V6.vmpyihb.acc hexagon.V6.vmpyiwb.acc hexagon.V6.vmpyiwh.acc hexagon.V6.vmpyiwub.acc hexagon.V6.vrmpybus.acc
      hexagon.V6.vrmpyub.acc
- signature: vec(32,i32) <- vec(32,i32) vec(32,i32) i32
  attributes: nounwind
  names:
    -8: hexagon.V6.valignbi.128B hexagon.V6.vlalignbi.128B hexagon.V6.vlutvvbi.128B
    22-: hexagon.V6.valign4.128B
    20-: hexagon.V6.get.qfext.oracc.128B
    6-: hexagon.V6.vaslh.acc.128B hexagon.V6.vasrh.acc.128B hexagon.V6.vasruhubrndsat.128B hexagon.V6.vasruhubsat.128B
      hexagon.V6.vasruwuhsat.128B hexagon.V6.vmpabuu.acc hexagon.V6.vmpyuhe.acc.128B
    all: hexagon.V6.valignb.128B hexagon.V6.vaslw.acc.128B hexagon.V6.vasrhbrndsat.128B hexagon.V6.vasrhbsat.128B
      hexagon.V6.vasrhubrndsat.128B hexagon.V6.vasrhubsat.128B hexagon.V6.vasruwuhrndsat.128B hexagon.V6.vasrw.acc.128B
      hexagon.V6.vasrwh.128B hexagon.V6.vasrwhrndsat.128B hexagon.V6.vasrwhsat.128B hexagon.V6.vasrwuhrndsat.128B
      hexagon.V6.vasrwuhsat.128B hexagon.V6.vdmpybus.acc.128B hexagon.V6.vdmpybus.dv.acc hexagon.V6.vdmpyhb.acc.128B
      hexagon.V6.vdmpyhb.dv.acc hexagon.V6.vdmpyhsat.acc.128B hexagon.V6.vdmpyhsusat.acc.128B hexagon.V6.vdsaduh.acc
      hexagon.V6.vlalignb.128B hexagon.V6.vlutvvb.128B hexagon.V6.vlutvvb.nm.128B hexagon.V6.vmpabus.acc hexagon.V6.vmpahb.acc
      hexagon.V6.vmpauhb.acc hexagon.V6.vmpyihb.acc.128B hexagon.V6.vmpyiwb.acc.128B hexagon.V6.vmpyiwh.acc.128B
      hexagon.V6.vmpyiwub.acc.128B hexagon.V6.vrmpybus.acc.128B hexagon.V6.vrmpyub.acc.128B hexagon.V6.vtmpyb.acc
      hexagon.V6.vtmpybus.acc hexagon.V6.vtmpyhb.acc
- signature: vec(16,i32) <- vec(32,i32)
  attributes: nounwind
  names:
    22-: hexagon.V6.vconv.bf.qf32
    14-: hexagon.V6.vconv.hf.qf32
    all: hexagon.V6.hi hexagon.V6.lo
- signature: vec(32,i32) <- vec(64,i32)
  attributes: nounwind
  names:
    22-: hexagon.V6.vconv.bf.qf32.128B
    14-: hexagon.V6.vconv.hf.qf32.128B
    all: hexagon.V6.hi.128B hexagon.V6.lo.128B
- signature: vec(16,i32) <- i32
  attributes: nounwind
  names:
    8-10: hexagon.V6.ld0 hexagon.V6.ldnt0 hexagon.V6.ldntnt0 hexagon.V6.ldu0
    all: hexagon.V6.lvsplatb hexagon.V6.lvsplath hexagon.V6.lvsplatw
- signature: vec(32,i32) <- i32
  attributes: nounwind
  names:
    8-10: hexagon.V6.ld0.128B hexagon.V6.ldnt0.128B hexagon.V6.ldu0.128B
    all: hexagon.V6.lvsplatb.128B hexagon.V6.lvsplath.128B hexagon.V6.lvsplatw.128B
- signature: vec(16,i32) <- i32 i32
  attributes: nounwind
  names:
    8-10: hexagon.V6.ldcnp0 hexagon.V6.ldcnpnt0 hexagon.V6.ldcp0 hexagon.V6.ldcpnt0 hexagon.V6.ldnp0 hexagon.V6.ldnpnt0
      hexagon.V6.ldp0 hexagon.V6.ldpnt0 hexagon.V6.ldtnp0 hexagon.V6.ldtnpnt0 hexagon.V6.ldtp0 hexagon.V6.ldtpnt0
- signature: vec(32,i32) <- i32 i32
  attributes: nounwind
  names:
    8-10: hexagon.V6.ldcnp0.128B hexagon.V6.ldcnpnt0.128B hexagon.V6.ldcp0.128B hexagon.V6.ldcpnt0.128B hexagon.V6.ldnp0.128B
      hexagon.V6.ldnpnt0.128B hexagon.V6.ldp0.128B hexagon.V6.ldpnt0.128B hexagon.V6.ldtnp0.128B hexagon.V6.ldtnpnt0.128B
      hexagon.V6.ldtp0.128B hexagon.V6.ldtpnt0.128B
- signature: vec(512,i1) <- vec(512,i1) vec(512,i1)
  attributes: nounwind
  names:
    -10: hexagon.V6.pred.and hexagon.V6.pred.and.n hexagon.V6.pred.or hexagon.V6.pred.or.n hexagon.V6.pred.xor
      hexagon.V6.shuffeqh hexagon.V6.shuffeqw
- signature: vec(64,i1) <- vec(64,i1) vec(64,i1)
  attributes: nounwind
  names:
    11-: hexagon.V6.pred.and hexagon.V6.pred.and.n hexagon.V6.pred.or hexagon.V6.pred.or.n hexagon.V6.pred.xor
      hexagon.V6.shuffeqh hexagon.V6.shuffeqw
- signature: vec(1024,i1) <- vec(1024,i1) vec(1024,i1)
  attributes: nounwind
  names:
    -10: hexagon.V6.pred.and.128B hexagon.V6.pred.and.n.128B hexagon.V6.pred.or.128B hexagon.V6.pred.or.n.128B
      hexagon.V6.pred.xor.128B hexagon.V6.shuffeqh.128B hexagon.V6.shuffeqw.128B
- signature: vec(128,i1) <- vec(128,i1) vec(128,i1)
  attributes: nounwind
  names:
    11-: hexagon.V6.pred.and.128B hexagon.V6.pred.and.n.128B hexagon.V6.pred.or.128B hexagon.V6.pred.or.n.128B
      hexagon.V6.pred.xor.128B hexagon.V6.shuffeqh.128B hexagon.V6.shuffeqw.128B
- signature: vec(512,i1) <- vec(512,i1)
  attributes: nounwind
  names:
    -10: hexagon.V6.pred.not
- signature: vec(64,i1) <- vec(64,i1)
  attributes: nounwind
  names:
    11-: hexagon.V6.pred.not
- signature: vec(1024,i1) <- vec(1024,i1)
  attributes: nounwind
  names:
    -10: hexagon.V6.pred.not.128B
- signature: vec(128,i1) <- vec(128,i1)
  attributes: nounwind
  names:
    11-: hexagon.V6.pred.not.128B
- signature: vec(512,i1) <- i32
  attributes: nounwind
  names:
    -10: hexagon.V6.pred.scalar2 hexagon.V6.pred.scalar2v2
- signature: vec(64,i1) <- i32
  attributes: nounwind
  names:
    11-: hexagon.V6.pred.scalar2 hexagon.V6.pred.scalar2v2
- signature: vec(1024,i1) <- i32
  attributes: nounwind
  names:
    -10: hexagon.V6.pred.scalar2.128B hexagon.V6.pred.scalar2v2.128B
- signature: vec(128,i1) <- i32
  attributes: nounwind
  names:
    11-: hexagon.V6.pred.scalar2.128B hexagon.V6.pred.scalar2v2.128B
- signature: any(vector) <- any(vector)
  attributes: nounwind
  names:
    11-: hexagon.V6.pred.typecast hexagon.V6.pred.typecast.128B
- signature: vec(32,i32) <- vec(32,i32) vec(32,i32) immarg(i32)
  attributes: nounwind
  names:
    13-: hexagon.V6.v6mpyhubs10 hexagon.V6.v6mpyvubs10
    9-: hexagon.V6.valignbi.128B hexagon.V6.vlalignbi.128B hexagon.V6.vlutvvbi.128B
- signature: vec(64,i32) <- vec(64,i32) vec(64,i32) immarg(i32)
  attributes: nounwind
  names:
    13-: hexagon.V6.v6mpyhubs10.128B hexagon.V6.v6mpyvubs10.128B
- signature: vec(32,i32) <- vec(32,i32) vec(32,i32) vec(32,i32) immarg(i32)
  attributes: nounwind
  names:
    13-: hexagon.V6.v6mpyhubs10.vxx hexagon.V6.v6mpyvubs10.vxx
    9-: hexagon.V6.vlutvvb.oracci.128B
- signature: vec(64,i32) <- vec(64,i32) vec(64,i32) vec(64,i32) immarg(i32)
  attributes: nounwind
  names:
    13-: hexagon.V6.v6mpyhubs10.vxx.128B hexagon.V6.v6mpyvubs10.vxx.128B
- signature: vec(16,i32) <- i1 ptr(0,vec(16,i32)) immarg(i32)
  attributes: nounwind
  names:
    13-16: hexagon.V6.vL32b.npred.ai hexagon.V6.vL32b.nt.npred.ai hexagon.V6.vL32b.nt.pred.ai hexagon.V6.vL32b.pred.ai
- signature: vec(16,i32) <- i1 ptr immarg(i32)
  attributes: nounwind
  names:
    17-: hexagon.V6.vL32b.npred.ai hexagon.V6.vL32b.nt.npred.ai hexagon.V6.vL32b.nt.pred.ai hexagon.V6.vL32b.pred.ai
- signature: vec(32,i32) <- i1 ptr(0,vec(32,i32)) immarg(i32)
  attributes: nounwind
  names:
    13-16: hexagon.V6.vL32b.npred.ai.128B hexagon.V6.vL32b.nt.npred.ai.128B hexagon.V6.vL32b.nt.pred.ai.128B
      hexagon.V6.vL32b.pred.ai.128B
- signature: vec(32,i32) <- i1 ptr immarg(i32)
  attributes: nounwind
  names:
    17-: hexagon.V6.vL32b.npred.ai.128B hexagon.V6.vL32b.nt.npred.ai.128B hexagon.V6.vL32b.nt.pred.ai.128B
      hexagon.V6.vL32b.pred.ai.128B
- signature: struct(vec(16,i32),ptr(0,vec(16,i32))) <- i1 ptr(0,vec(16,i32)) immarg(i32)
  attributes: nounwind
  names:
    13-16: hexagon.V6.vL32b.npred.pi hexagon.V6.vL32b.nt.npred.pi hexagon.V6.vL32b.nt.pred.pi hexagon.V6.vL32b.pred.pi
- signature: struct(vec(16,i32),ptr) <- i1 ptr immarg(i32)
  attributes: nounwind
  names:
    17-: hexagon.V6.vL32b.npred.pi hexagon.V6.vL32b.nt.npred.pi hexagon.V6.vL32b.nt.pred.pi hexagon.V6.vL32b.pred.pi
- signature: struct(vec(32,i32),ptr(0,vec(32,i32))) <- i1 ptr(0,vec(32,i32)) immarg(i32)
  attributes: nounwind
  names:
    13-16: hexagon.V6.vL32b.npred.pi.128B hexagon.V6.vL32b.nt.npred.pi.128B hexagon.V6.vL32b.nt.pred.pi.128B
      hexagon.V6.vL32b.pred.pi.128B
- signature: struct(vec(32,i32),ptr) <- i1 ptr immarg(i32)
  attributes: nounwind
  names:
    17-: hexagon.V6.vL32b.npred.pi.128B hexagon.V6.vL32b.nt.npred.pi.128B hexagon.V6.vL32b.nt.pred.pi.128B
      hexagon.V6.vL32b.pred.pi.128B
- signature: struct(vec(16,i32),ptr(0,vec(16,i32))) <- i1 ptr(0,vec(16,i32)) i32
  attributes: nounwind
  names:
    13-16: hexagon.V6.vL32b.npred.ppu hexagon.V6.vL32b.nt.npred.ppu hexagon.V6.vL32b.nt.pred.ppu hexagon.V6.vL32b.pred.ppu
- signature: struct(vec(16,i32),ptr) <- i1 ptr i32
  attributes: nounwind
  names:
    17-: hexagon.V6.vL32b.npred.ppu hexagon.V6.vL32b.nt.npred.ppu hexagon.V6.vL32b.nt.pred.ppu hexagon.V6.vL32b.pred.ppu
- signature: struct(vec(32,i32),ptr(0,vec(32,i32))) <- i1 ptr(0,vec(32,i32)) i32
  attributes: nounwind
  names:
    13-16: hexagon.V6.vL32b.npred.ppu.128B hexagon.V6.vL32b.nt.npred.ppu.128B hexagon.V6.vL32b.nt.pred.ppu.128B
      hexagon.V6.vL32b.pred.ppu.128B
- signature: struct(vec(32,i32),ptr) <- i1 ptr i32
  attributes: nounwind
  names:
    17-: hexagon.V6.vL32b.npred.ppu.128B hexagon.V6.vL32b.nt.npred.ppu.128B hexagon.V6.vL32b.nt.pred.ppu.128B
      hexagon.V6.vL32b.pred.ppu.128B
- signature: void <- i1 ptr(0,vec(16,i32)) immarg(i32) vec(16,i32)
  attributes: nounwind
  names:
    13-16: hexagon.V6.vS32Ub.npred.ai hexagon.V6.vS32Ub.pred.ai hexagon.V6.vS32b.npred.ai hexagon.V6.vS32b.nt.npred.ai
      hexagon.V6.vS32b.nt.pred.ai hexagon.V6.vS32b.pred.ai
- signature: void <- i1 ptr immarg(i32) vec(16,i32)
  attributes: nounwind
  names:
    17-: hexagon.V6.vS32Ub.npred.ai hexagon.V6.vS32Ub.pred.ai hexagon.V6.vS32b.npred.ai hexagon.V6.vS32b.nt.npred.ai
      hexagon.V6.vS32b.nt.pred.ai hexagon.V6.vS32b.pred.ai
- signature: void <- i1 ptr(0,vec(32,i32)) immarg(i32) vec(32,i32)
  attributes: nounwind
  names:
    13-16: hexagon.V6.vS32Ub.npred.ai.128B hexagon.V6.vS32Ub.pred.ai.128B hexagon.V6.vS32b.npred.ai.128B
      hexagon.V6.vS32b.nt.npred.ai.128B hexagon.V6.vS32b.nt.pred.ai.128B hexagon.V6.vS32b.pred.ai.128B
- signature: void <- i1 ptr immarg(i32) vec(32,i32)
  attributes: nounwind
  names:
    17-: hexagon.V6.vS32Ub.npred.ai.128B hexagon.V6.vS32Ub.pred.ai.128B hexagon.V6.vS32b.npred.ai.128B
      hexagon.V6.vS32b.nt.npred.ai.128B hexagon.V6.vS32b.nt.pred.ai.128B hexagon.V6.vS32b.pred.ai.128B
- signature: ptr(0,vec(16,i32)) <- i1 ptr(0,vec(16,i32)) immarg(i32) vec(16,i32)
  attributes: nounwind
  names:
    13-16: hexagon.V6.vS32Ub.npred.pi hexagon.V6.vS32Ub.pred.pi hexagon.V6.vS32b.npred.pi hexagon.V6.vS32b.nt.npred.pi
      hexagon.V6.vS32b.nt.pred.pi hexagon.V6.vS32b.pred.pi
- signature: ptr <- i1 ptr immarg(i32) vec(16,i32)
  attributes: nounwind
  names:
    17-: hexagon.V6.vS32Ub.npred.pi hexagon.V6.vS32Ub.pred.pi hexagon.V6.vS32b.npred.pi hexagon.V6.vS32b.nt.npred.pi
      hexagon.V6.vS32b.nt.pred.pi hexagon.V6.vS32b.pred.pi
- signature: ptr(0,vec(32,i32)) <- i1 ptr(0,vec(32,i32)) immarg(i32) vec(32,i32)
  attributes: nounwind
  names:
    13-16: hexagon.V6.vS32Ub.npred.pi.128B hexagon.V6.vS32Ub.pred.pi.128B hexagon.V6.vS32b.npred.pi.128B
      hexagon.V6.vS32b.nt.npred.pi.128B hexagon.V6.vS32b.nt.pred.pi.128B hexagon.V6.vS32b.pred.pi.128B
- signature: ptr <- i1 ptr immarg(i32) vec(32,i32)
  attributes: nounwind
  names:
    17-: hexagon.V6.vS32Ub.npred.pi.128B hexagon.V6.vS32Ub.pred.pi.128B hexagon.V6.vS32b.npred.pi.128B
      hexagon.V6.vS32b.nt.npred.pi.128B hexagon.V6.vS32b.nt.pred.pi.128B hexagon.V6.vS32b.pred.pi.128B
- signature: ptr(0,vec(16,i32)) <- i1 ptr(0,vec(16,i32)) i32 vec(16,i32)
  attributes: nounwind
  names:
    13-16: hexagon.V6.vS32Ub.npred.ppu hexagon.V6.vS32Ub.pred.ppu hexagon.V6.vS32b.npred.ppu hexagon.V6.vS32b.nt.npred.ppu
      hexagon.V6.vS32b.nt.pred.ppu hexagon.V6.vS32b.pred.ppu
- signature: ptr <- i1 ptr i32 vec(16,i32)
  attributes: nounwind
  names:
    17-: hexagon.V6.vS32Ub.npred.ppu hexagon.V6.vS32Ub.pred.ppu hexagon.V6.vS32b.npred.ppu hexagon.V6.vS32b.nt.npred.ppu
      hexagon.V6.vS32b.nt.pred.ppu hexagon.V6.vS32b.pred.ppu
- signature: ptr(0,vec(32,i32)) <- i1 ptr(0,vec(32,i32)) i32 vec(32,i32)
  attributes: nounwind
  names:
    13-16: hexagon.V6.vS32Ub.npred.ppu.128B hexagon.V6.vS32Ub.pred.ppu.128B hexagon.V6.vS32b.npred.ppu.128B
      hexagon.V6.vS32b.nt.npred.ppu.128B hexagon.V6.vS32b.nt.pred.ppu.128B hexagon.V6.vS32b.pred.ppu.128B
- signature: ptr <- i1 ptr i32 vec(32,i32)
  attributes: nounwind
  names:
    17-: hexagon.V6.vS32Ub.npred.ppu.128B hexagon.V6.vS32Ub.pred.ppu.128B hexagon.V6.vS32b.npred.ppu.128B
      hexagon.V6.vS32b.nt.npred.ppu.128B hexagon.V6.vS32b.nt.pred.ppu.128B hexagon.V6.vS32b.pred.ppu.128B
- signature: void <- vec(512,i1) ptr vec(16,i32)
  attributes: nounwind
  names:
    6-10: hexagon.V6.vS32b.nqpred.ai hexagon.V6.vS32b.nt.nqpred.ai hexagon.V6.vS32b.nt.qpred.ai hexagon.V6.vS32b.qpred.ai
    -10: hexagon.V6.vmaskedstorenq hexagon.V6.vmaskedstorentnq hexagon.V6.vmaskedstorentq hexagon.V6.vmaskedstoreq
- signature: void <- vec(64,i1) ptr vec(16,i32)
  attributes: nounwind
  names:
    11-: hexagon.V6.vS32b.nqpred.ai hexagon.V6.vS32b.nt.nqpred.ai hexagon.V6.vS32b.nt.qpred.ai hexagon.V6.vS32b.qpred.ai
      hexagon.V6.vmaskedstorenq hexagon.V6.vmaskedstorentnq hexagon.V6.vmaskedstorentq hexagon.V6.vmaskedstoreq
- signature: void <- vec(1024,i1) ptr vec(32,i32)
  attributes: nounwind
  names:
    6-10: hexagon.V6.vS32b.nqpred.ai.128B hexagon.V6.vS32b.nt.nqpred.ai.128B hexagon.V6.vS32b.nt.qpred.ai.128B
      hexagon.V6.vS32b.qpred.ai.128B
    -10: hexagon.V6.vmaskedstorenq.128B hexagon.V6.vmaskedstorentnq.128B hexagon.V6.vmaskedstorentq.128B
      hexagon.V6.vmaskedstoreq.128B
- signature: void <- vec(128,i1) ptr vec(32,i32)
  attributes: nounwind
  names:
    11-: hexagon.V6.vS32b.nqpred.ai.128B hexagon.V6.vS32b.nt.nqpred.ai.128B hexagon.V6.vS32b.nt.qpred.ai.128B
      hexagon.V6.vS32b.qpred.ai.128B hexagon.V6.vmaskedstorenq.128B hexagon.V6.vmaskedstorentnq.128B
      hexagon.V6.vmaskedstorentq.128B hexagon.V6.vmaskedstoreq.128B
- signature: vec(16,i32) <- vec(16,i32)
  attributes: nounwind
  names:
    22-: hexagon.V6.vabs.qf16.hf hexagon.V6.vabs.qf16.qf16 hexagon.V6.vabs.qf32.qf32 hexagon.V6.vabs.qf32.sf
      hexagon.V6.vconv.f8.qf16 hexagon.V6.vconv.h.hf.rnd hexagon.V6.vconv.qf16.hf hexagon.V6.vconv.qf16.qf16
      hexagon.V6.vconv.qf32.qf32 hexagon.V6.vconv.qf32.sf hexagon.V6.vilog2.hf hexagon.V6.vilog2.qf16 hexagon.V6.vilog2.qf32
      hexagon.V6.vilog2.sf hexagon.V6.vneg.qf16.hf hexagon.V6.vneg.qf16.qf16 hexagon.V6.vneg.qf32.qf32 hexagon.V6.vneg.qf32.sf
    20-: hexagon.V6.vabs.f8 hexagon.V6.vfneg.f8
    16-: hexagon.V6.vconv.h.hf hexagon.V6.vconv.hf.h hexagon.V6.vconv.sf.w hexagon.V6.vconv.w.sf
    14-: hexagon.V6.vabs.hf hexagon.V6.vabs.sf hexagon.V6.vassign.fp hexagon.V6.vconv.hf.qf16 hexagon.V6.vconv.sf.qf32
      hexagon.V6.vcvt.h.hf hexagon.V6.vcvt.hf.h hexagon.V6.vcvt.hf.uh hexagon.V6.vcvt.uh.hf hexagon.V6.vfneg.hf
      hexagon.V6.vfneg.sf
    6-: hexagon.V6.vabsb hexagon.V6.vabsb.sat
    all: hexagon.V6.vabsh hexagon.V6.vabsh.sat hexagon.V6.vabsw hexagon.V6.vabsw.sat hexagon.V6.vassign hexagon.V6.vcl0h
      hexagon.V6.vcl0w hexagon.V6.vdealb hexagon.V6.vdealh hexagon.V6.vnormamth hexagon.V6.vnormamtw hexagon.V6.vnot
      hexagon.V6.vpopcounth hexagon.V6.vshuffb hexagon.V6.vshuffh
- signature: vec(32,i32) <- vec(32,i32)
  attributes: nounwind
  names:
    22-: hexagon.V6.vabs.qf16.hf.128B hexagon.V6.vabs.qf16.qf16.128B hexagon.V6.vabs.qf32.qf32.128B hexagon.V6.vabs.qf32.sf.128B
      hexagon.V6.vconv.f8.qf16.128B hexagon.V6.vconv.h.hf.rnd.128B hexagon.V6.vconv.qf16.hf.128B
      hexagon.V6.vconv.qf16.qf16.128B hexagon.V6.vconv.qf32.qf32.128B hexagon.V6.vconv.qf32.sf.128B hexagon.V6.vilog2.hf.128B
      hexagon.V6.vilog2.qf16.128B hexagon.V6.vilog2.qf32.128B hexagon.V6.vilog2.sf.128B hexagon.V6.vneg.qf16.hf.128B
      hexagon.V6.vneg.qf16.qf16.128B hexagon.V6.vneg.qf32.qf32.128B hexagon.V6.vneg.qf32.sf.128B
    20-: hexagon.V6.vabs.f8.128B hexagon.V6.vfneg.f8.128B
    16-: hexagon.V6.vconv.h.hf.128B hexagon.V6.vconv.hf.h.128B hexagon.V6.vconv.sf.w.128B hexagon.V6.vconv.w.sf.128B
    14-: hexagon.V6.vabs.hf.128B hexagon.V6.vabs.sf.128B hexagon.V6.vassign.fp.128B hexagon.V6.vconv.hf.qf16.128B
      hexagon.V6.vconv.sf.qf32.128B hexagon.V6.vcvt.h.hf.128B hexagon.V6.vcvt.hf.h.128B hexagon.V6.vcvt.hf.uh.128B
      hexagon.V6.vcvt.uh.hf.128B hexagon.V6.vfneg.hf.128B hexagon.V6.vfneg.sf.128B
    6-: hexagon.V6.vabsb.128B hexagon.V6.vabsb.sat.128B
    all: hexagon.V6.vabsh.128B hexagon.V6.vabsh.sat.128B hexagon.V6.vabsw.128B hexagon.V6.vabsw.sat.128B hexagon.V6.vassign.128B
      hexagon.V6.vassignp hexagon.V6.vcl0h.128B hexagon.V6.vcl0w.128B hexagon.V6.vdealb.128B hexagon.V6.vdealh.128B
      hexagon.V6.vnormamth.128B hexagon.V6.vnormamtw.128B hexagon.V6.vnot.128B hexagon.V6.vpopcounth.128B
      hexagon.V6.vshuffb.128B hexagon.V6.vshuffh.128B
- signature: vec(16,i32) <- vec(16,i32) vec(16,i32)
  attributes: nounwind
  names:
    22-: hexagon.V6.vsub.hf.mix hexagon.V6.vsub.sf.mix
    20-: hexagon.V6.vcvt.f8.hf hexagon.V6.vcvt2.b.hf hexagon.V6.vcvt2.ub.hf hexagon.V6.vfmax.f8 hexagon.V6.vfmin.f8
      hexagon.V6.vmerge.qf
    16-: hexagon.V6.vcvt.bf.sf hexagon.V6.vmax.bf hexagon.V6.vmin.bf
    14-: hexagon.V6.vadd.hf hexagon.V6.vadd.hf.hf hexagon.V6.vadd.qf16 hexagon.V6.vadd.qf16.mix hexagon.V6.vadd.qf32
      hexagon.V6.vadd.qf32.mix hexagon.V6.vadd.sf hexagon.V6.vadd.sf.sf hexagon.V6.vcvt.b.hf hexagon.V6.vcvt.hf.sf
      hexagon.V6.vcvt.ub.hf hexagon.V6.vdmpy.sf.hf hexagon.V6.vfmax.hf hexagon.V6.vfmax.sf hexagon.V6.vfmin.hf
      hexagon.V6.vfmin.sf hexagon.V6.vmax.hf hexagon.V6.vmax.sf hexagon.V6.vmin.hf hexagon.V6.vmin.sf hexagon.V6.vmpy.hf.hf
      hexagon.V6.vmpy.qf16 hexagon.V6.vmpy.qf16.hf hexagon.V6.vmpy.qf16.mix.hf hexagon.V6.vmpy.qf32 hexagon.V6.vmpy.qf32.sf
      hexagon.V6.vmpy.sf.sf hexagon.V6.vmpyuhvs hexagon.V6.vsub.hf hexagon.V6.vsub.hf.hf hexagon.V6.vsub.qf16
      hexagon.V6.vsub.qf16.mix hexagon.V6.vsub.qf32 hexagon.V6.vsub.qf32.mix hexagon.V6.vsub.sf hexagon.V6.vsub.sf.sf
    8-: hexagon.V6.vrotr hexagon.V6.vsatdw
    6-: hexagon.V6.vavgb hexagon.V6.vavgbrnd hexagon.V6.vavguw hexagon.V6.vavguwrnd hexagon.V6.vnavgb
    all: hexagon.V6.vabsdiffh hexagon.V6.vabsdiffub hexagon.V6.vabsdiffuh hexagon.V6.vabsdiffw hexagon.V6.vaddb
      hexagon.V6.vaddbsat hexagon.V6.vaddclbh hexagon.V6.vaddclbw hexagon.V6.vaddh hexagon.V6.vaddhsat hexagon.V6.vaddubsat
      hexagon.V6.vaddububb.sat hexagon.V6.vadduhsat hexagon.V6.vadduwsat hexagon.V6.vaddw hexagon.V6.vaddwsat hexagon.V6.vand
      hexagon.V6.vaslhv hexagon.V6.vaslwv hexagon.V6.vasrhv hexagon.V6.vasrwv hexagon.V6.vavgh hexagon.V6.vavghrnd
      hexagon.V6.vavgub hexagon.V6.vavgubrnd hexagon.V6.vavguh hexagon.V6.vavguhrnd hexagon.V6.vavgw hexagon.V6.vavgwrnd
      hexagon.V6.vdealb4w hexagon.V6.vdelta hexagon.V6.vdmpyhvsat hexagon.V6.vlsrhv hexagon.V6.vlsrwv hexagon.V6.vmaxb
      hexagon.V6.vmaxh hexagon.V6.vmaxub hexagon.V6.vmaxuh hexagon.V6.vmaxw hexagon.V6.vminb hexagon.V6.vminh
      hexagon.V6.vminub hexagon.V6.vminuh hexagon.V6.vminw hexagon.V6.vmpyewuh hexagon.V6.vmpyhvsrs hexagon.V6.vmpyieoh
      hexagon.V6.vmpyiewuh hexagon.V6.vmpyih hexagon.V6.vmpyiowh hexagon.V6.vmpyowh hexagon.V6.vmpyowh.rnd hexagon.V6.vnavgh
      hexagon.V6.vnavgub hexagon.V6.vnavgw hexagon.V6.vor hexagon.V6.vpackeb hexagon.V6.vpackeh hexagon.V6.vpackhb.sat
      hexagon.V6.vpackhub.sat hexagon.V6.vpackob hexagon.V6.vpackoh hexagon.V6.vpackwh.sat hexagon.V6.vpackwuh.sat
      hexagon.V6.vrdelta hexagon.V6.vrmpybusv hexagon.V6.vrmpybv hexagon.V6.vrmpyubv hexagon.V6.vroundhb hexagon.V6.vroundhub
      hexagon.V6.vrounduhub hexagon.V6.vrounduwuh hexagon.V6.vroundwh hexagon.V6.vroundwuh hexagon.V6.vsathub
      hexagon.V6.vsatuwuh hexagon.V6.vsatwh hexagon.V6.vshufeh hexagon.V6.vshuffeb hexagon.V6.vshuffob hexagon.V6.vshufoh
      hexagon.V6.vsubb hexagon.V6.vsubbsat hexagon.V6.vsubh hexagon.V6.vsubhsat hexagon.V6.vsububsat hexagon.V6.vsubububb.sat
      hexagon.V6.vsubuhsat hexagon.V6.vsubuwsat hexagon.V6.vsubw hexagon.V6.vsubwsat hexagon.V6.vxor
- signature: vec(32,i32) <- vec(32,i32) vec(32,i32)
  attributes: nounwind
  names:
    22-: hexagon.V6.vsub.hf.mix.128B hexagon.V6.vsub.sf.mix.128B
    20-: hexagon.V6.vcvt.f8.hf.128B hexagon.V6.vcvt2.b.hf.128B hexagon.V6.vcvt2.ub.hf.128B hexagon.V6.vfmax.f8.128B
      hexagon.V6.vfmin.f8.128B hexagon.V6.vmerge.qf.128B
    16-: hexagon.V6.vcvt.bf.sf.128B hexagon.V6.vmax.bf.128B hexagon.V6.vmin.bf.128B
    14-: hexagon.V6.vadd.hf.128B hexagon.V6.vadd.hf.hf.128B hexagon.V6.vadd.qf16.128B hexagon.V6.vadd.qf16.mix.128B
      hexagon.V6.vadd.qf32.128B hexagon.V6.vadd.qf32.mix.128B hexagon.V6.vadd.sf.128B hexagon.V6.vadd.sf.sf.128B
      hexagon.V6.vcvt.b.hf.128B hexagon.V6.vcvt.hf.sf.128B hexagon.V6.vcvt.ub.hf.128B hexagon.V6.vdmpy.sf.hf.128B
      hexagon.V6.vfmax.hf.128B hexagon.V6.vfmax.sf.128B hexagon.V6.vfmin.hf.128B hexagon.V6.vfmin.sf.128B
      hexagon.V6.vmax.hf.128B hexagon.V6.vmax.sf.128B hexagon.V6.vmin.hf.128B hexagon.V6.vmin.sf.128B
      hexagon.V6.vmpy.hf.hf.128B hexagon.V6.vmpy.qf16.128B hexagon.V6.vmpy.qf16.hf.128B hexagon.V6.vmpy.qf16.mix.hf.128B
      hexagon.V6.vmpy.qf32.128B hexagon.V6.vmpy.qf32.sf.128B hexagon.V6.vmpy.sf.sf.128B hexagon.V6.vmpyuhvs.128B
      hexagon.V6.vsub.hf.128B hexagon.V6.vsub.hf.hf.128B hexagon.V6.vsub.qf16.128B hexagon.V6.vsub.qf16.mix.128B
      hexagon.V6.vsub.qf32.128B hexagon.V6.vsub.qf32.mix.128B hexagon.V6.vsub.sf.128B hexagon.V6.vsub.sf.sf.128B
    8-: hexagon.V6.vrotr.128B hexagon.V6.vsatdw.128B
    6-: hexagon.V6.vavgb.128B hexagon.V6.vavgbrnd.128B hexagon.V6.vavguw.128B hexagon.V6.vavguwrnd.128B hexagon.V6.vnavgb.128B
    all: hexagon.V6.vabsdiffh.128B hexagon.V6.vabsdiffub.128B hexagon.V6.vabsdiffuh.128B hexagon.V6.vabsdiffw.128B
      hexagon.V6.vaddb.128B hexagon.V6.vaddb.dv hexagon.V6.vaddbsat.128B hexagon.V6.vaddbsat.dv hexagon.V6.vaddclbh.128B
      hexagon.V6.vaddclbw.128B hexagon.V6.vaddh.128B hexagon.V6.vaddh.dv hexagon.V6.vaddhsat.128B hexagon.V6.vaddhsat.dv
      hexagon.V6.vaddubsat.128B hexagon.V6.vaddubsat.dv hexagon.V6.vaddububb.sat.128B hexagon.V6.vadduhsat.128B
      hexagon.V6.vadduhsat.dv hexagon.V6.vadduwsat.128B hexagon.V6.vadduwsat.dv hexagon.V6.vaddw.128B hexagon.V6.vaddw.dv
      hexagon.V6.vaddwsat.128B hexagon.V6.vaddwsat.dv hexagon.V6.vand.128B hexagon.V6.vaslhv.128B hexagon.V6.vaslwv.128B
      hexagon.V6.vasrhv.128B hexagon.V6.vasrwv.128B hexagon.V6.vavgh.128B hexagon.V6.vavghrnd.128B hexagon.V6.vavgub.128B
      hexagon.V6.vavgubrnd.128B hexagon.V6.vavguh.128B hexagon.V6.vavguhrnd.128B hexagon.V6.vavgw.128B
      hexagon.V6.vavgwrnd.128B hexagon.V6.vdealb4w.128B hexagon.V6.vdelta.128B hexagon.V6.vdmpyhvsat.128B
      hexagon.V6.vlsrhv.128B hexagon.V6.vlsrwv.128B hexagon.V6.vmaxb.128B hexagon.V6.vmaxh.128B hexagon.V6.vmaxub.128B
      hexagon.V6.vmaxuh.128B hexagon.V6.vmaxw.128B hexagon.V6.vminb.128B hexagon.V6.vminh.128B hexagon.V6.vminub.128B
      hexagon.V6.vminuh.128B hexagon.V6.vminw.128B hexagon.V6.vmpabusv hexagon.V6.vmpabuuv hexagon.V6.vmpyewuh.128B
      hexagon.V6.vmpyhvsrs.128B hexagon.V6.vmpyieoh.128B hexagon.V6.vmpyiewuh.128B hexagon.V6.vmpyih.128B
      hexagon.V6.vmpyiowh.128B hexagon.V6.vmpyowh.128B hexagon.V6.vmpyowh.rnd.128B hexagon.V6.vnavgh.128B
      hexagon.V6.vnavgub.128B hexagon.V6.vnavgw.128B hexagon.V6.vor.128B hexagon.V6.vpackeb.128B hexagon.V6.vpackeh.128B
      hexagon.V6.vpackhb.sat.128B hexagon.V6.vpackhub.sat.128B hexagon.V6.vpackob.128B hexagon.V6.vpackoh.128B
      hexagon.V6.vpackwh.sat.128B hexagon.V6.vpackwuh.sat.128B hexagon.V6.vrdelta.128B hexagon.V6.vrmpybusv.128B
      hexagon.V6.vrmpybv.128B hexagon.V6.vrmpyubv.128B hexagon.V6.vroundhb.128B hexagon.V6.vroundhub.128B
      hexagon.V6.vrounduhub.128B hexagon.V6.vrounduwuh.128B hexagon.V6.vroundwh.128B hexagon.V6.vroundwuh.128B
      hexagon.V6.vsathub.128B hexagon.V6.vsatuwuh.128B hexagon.V6.vsatwh.128B hexagon.V6.vshufeh.128B hexagon.V6.vshuffeb.128B
      hexagon.V6.vshuffob.128B hexagon.V6.vshufoh.128B hexagon.V6.vsubb.128B hexagon.V6.vsubb.dv hexagon.V6.vsubbsat.128B
      hexagon.V6.vsubbsat.dv hexagon.V6.vsubh.128B hexagon.V6.vsubh.dv hexagon.V6.vsubhsat.128B hexagon.V6.vsubhsat.dv
      hexagon.V6.vsububsat.128B hexagon.V6.vsububsat.dv hexagon.V6.vsubububb.sat.128B hexagon.V6.vsubuhsat.128B
      hexagon.V6.vsubuhsat.dv hexagon.V6.vsubuwsat.128B hexagon.V6.vsubuwsat.dv hexagon.V6.vsubw.128B hexagon.V6.vsubw.dv
      hexagon.V6.vsubwsat.128B hexagon.V6.vsubwsat.dv hexagon.V6.vxor.128B
- signature: vec(32,i32) <- vec(16,i32) vec(16,i32)
  attributes: nounwind
  names:
    20-: hexagon.V6.vadd.hf.f8 hexagon.V6.vmpy.hf.f8 hexagon.V6.vsub.hf.f8
    16-: hexagon.V6.vadd.sf.bf hexagon.V6.vmpy.sf.bf hexagon.V6.vsub.sf.bf
    14-: hexagon.V6.vadd.sf.hf hexagon.V6.vmpy.qf32.hf hexagon.V6.vmpy.qf32.mix.hf hexagon.V6.vmpy.qf32.qf16
      hexagon.V6.vmpy.sf.hf hexagon.V6.vsub.sf.hf
    all: hexagon.V6.vaddhw hexagon.V6.vaddubh hexagon.V6.vadduhw hexagon.V6.vcombine hexagon.V6.vmpybusv hexagon.V6.vmpybv
      hexagon.V6.vmpyewuh.64 hexagon.V6.vmpyhus hexagon.V6.vmpyhv hexagon.V6.vmpyubv hexagon.V6.vmpyuhv hexagon.V6.vshufoeb
      hexagon.V6.vshufoeh hexagon.V6.vsubhw hexagon.V6.vsububh hexagon.V6.vsubuhw
- signature: vec(64,i32) <- vec(32,i32) vec(32,i32)
  attributes: nounwind
  names:
    20-: hexagon.V6.vadd.hf.f8.128B hexagon.V6.vmpy.hf.f8.128B hexagon.V6.vsub.hf.f8.128B
    16-: hexagon.V6.vadd.sf.bf.128B hexagon.V6.vmpy.sf.bf.128B hexagon.V6.vsub.sf.bf.128B
    14-: hexagon.V6.vadd.sf.hf.128B hexagon.V6.vmpy.qf32.hf.128B hexagon.V6.vmpy.qf32.mix.hf.128B hexagon.V6.vmpy.qf32.qf16.128B
      hexagon.V6.vmpy.sf.hf.128B hexagon.V6.vsub.sf.hf.128B
    all: hexagon.V6.vaddhw.128B hexagon.V6.vaddubh.128B hexagon.V6.vadduhw.128B hexagon.V6.vcombine.128B hexagon.V6.vmpybusv.128B
      hexagon.V6.vmpybv.128B hexagon.V6.vmpyewuh.64.128B hexagon.V6.vmpyhus.128B hexagon.V6.vmpyhv.128B
      hexagon.V6.vmpyubv.128B hexagon.V6.vmpyuhv.128B hexagon.V6.vshufoeb.128B hexagon.V6.vshufoeh.128B hexagon.V6.vsubhw.128B
      hexagon.V6.vsububh.128B hexagon.V6.vsubuhw.128B
- signature: vec(64,i32) <- vec(64,i32) vec(64,i32)
  attributes: nounwind
  names:
    all: hexagon.V6.vaddb.dv.128B hexagon.V6.vaddbsat.dv.128B hexagon.V6.vaddh.dv.128B hexagon.V6.vaddhsat.dv.128B
      hexagon.V6.vaddubsat.dv.128B hexagon.V6.vadduhsat.dv.128B hexagon.V6.vadduwsat.dv.128B hexagon.V6.vaddw.dv.128B
      hexagon.V6.vaddwsat.dv.128B hexagon.V6.vmpabusv.128B hexagon.V6.vmpabuuv.128B hexagon.V6.vsubb.dv.128B
      hexagon.V6.vsubbsat.dv.128B hexagon.V6.vsubh.dv.128B hexagon.V6.vsubhsat.dv.128B hexagon.V6.vsububsat.dv.128B
      hexagon.V6.vsubuhsat.dv.128B hexagon.V6.vsubuwsat.dv.128B hexagon.V6.vsubw.dv.128B hexagon.V6.vsubwsat.dv.128B
- signature: vec(16,i32) <- vec(512,i1) vec(16,i32) vec(16,i32)
  attributes: nounwind
  names:
    -10: hexagon.V6.vaddbnq hexagon.V6.vaddbq hexagon.V6.vaddhnq hexagon.V6.vaddhq hexagon.V6.vaddwnq hexagon.V6.vaddwq
      hexagon.V6.vmux hexagon.V6.vsubbnq hexagon.V6.vsubbq hexagon.V6.vsubhnq hexagon.V6.vsubhq hexagon.V6.vsubwnq
      hexagon.V6.vsubwq
- signature: vec(16,i32) <- vec(64,i1) vec(16,i32) vec(16,i32)
  attributes: nounwind
  names:
    11-: hexagon.V6.vaddbnq hexagon.V6.vaddbq hexagon.V6.vaddhnq hexagon.V6.vaddhq hexagon.V6.vaddwnq hexagon.V6.vaddwq
      hexagon.V6.vmux hexagon.V6.vsubbnq hexagon.V6.vsubbq hexagon.V6.vsubhnq hexagon.V6.vsubhq hexagon.V6.vsubwnq
      hexagon.V6.vsubwq
- signature: vec(32,i32) <- vec(1024,i1) vec(32,i32) vec(32,i32)
  attributes: nounwind
  names:
    -10: hexagon.V6.vaddbnq.128B hexagon.V6.vaddbq.128B hexagon.V6.vaddhnq.128B hexagon.V6.vaddhq.128B hexagon.V6.vaddwnq.128B
      hexagon.V6.vaddwq.128B hexagon.V6.vmux.128B hexagon.V6.vsubbnq.128B hexagon.V6.vsubbq.128B hexagon.V6.vsubhnq.128B
      hexagon.V6.vsubhq.128B hexagon.V6.vsubwnq.128B hexagon.V6.vsubwq.128B
- signature: vec(32,i32) <- vec(128,i1) vec(32,i32) vec(32,i32)
  attributes: nounwind
  names:
    11-: hexagon.V6.vaddbnq.128B hexagon.V6.vaddbq.128B hexagon.V6.vaddhnq.128B hexagon.V6.vaddhq.128B hexagon.V6.vaddwnq.128B
      hexagon.V6.vaddwq.128B hexagon.V6.vmux.128B hexagon.V6.vsubbnq.128B hexagon.V6.vsubbq.128B hexagon.V6.vsubhnq.128B
      hexagon.V6.vsubhq.128B hexagon.V6.vsubwnq.128B hexagon.V6.vsubwq.128B
- signature: struct(vec(16,i32),vec(512,i1)) <- vec(16,i32) vec(16,i32) vec(512,i1)
  attributes: nounwind
  names:
    6-10: hexagon.V6.vaddcarry hexagon.V6.vsubcarry
- signature: struct(vec(16,i32),vec(64,i1)) <- vec(16,i32) vec(16,i32) vec(64,i1)
  attributes: nounwind
  names:
    11-: hexagon.V6.vaddcarry hexagon.V6.vsubcarry
- signature: struct(vec(32,i32),vec(1024,i1)) <- vec(32,i32) vec(32,i32) vec(1024,i1)
  attributes: nounwind
  names:
    6-10: hexagon.V6.vaddcarry.128B hexagon.V6.vsubcarry.128B
- signature: struct(vec(32,i32),vec(128,i1)) <- vec(32,i32) vec(32,i32) vec(128,i1)
  attributes: nounwind
  names:
    11-: hexagon.V6.vaddcarry.128B hexagon.V6.vsubcarry.128B
- signature: struct(vec(16,i32),vec(64,i1)) <- vec(16,i32) vec(16,i32)
  attributes: nounwind
  names:
    16-: hexagon.V6.vaddcarryo hexagon.V6.vsubcarryo
- signature: struct(vec(32,i32),vec(128,i1)) <- vec(32,i32) vec(32,i32)
  attributes: nounwind
  names:
    16-: hexagon.V6.vaddcarryo.128B hexagon.V6.vsubcarryo.128B
- signature: vec(16,i32) <- vec(16,i32) vec(16,i32) vec(512,i1)
  attributes: nounwind
  names:
    8-10: hexagon.V6.vaddcarrysat
- signature: vec(16,i32) <- vec(16,i32) vec(16,i32) vec(64,i1)
  attributes: nounwind
  names:
    11-: hexagon.V6.vaddcarrysat
- signature: vec(32,i32) <- vec(32,i32) vec(32,i32) vec(1024,i1)
  attributes: nounwind
  names:
    8-10: hexagon.V6.vaddcarrysat.128B
- signature: vec(32,i32) <- vec(32,i32) vec(32,i32) vec(128,i1)
  attributes: nounwind
  names:
    11-: hexagon.V6.vaddcarrysat.128B
- signature: vec(32,i32) <- vec(32,i32) vec(16,i32) vec(16,i32)
  attributes: nounwind
  names:
    20-: hexagon.V6.vmpy.hf.f8.acc
    16-: hexagon.V6.vmpy.sf.bf.acc
    14-: hexagon.V6.vmpy.sf.hf.acc
    8-: hexagon.V6.vasr.into
    all: hexagon.V6.vaddhw.acc hexagon.V6.vaddubh.acc hexagon.V6.vadduhw.acc hexagon.V6.vmpybusv.acc hexagon.V6.vmpybv.acc
      hexagon.V6.vmpyhus.acc hexagon.V6.vmpyhv.acc hexagon.V6.vmpyowh.64.acc hexagon.V6.vmpyubv.acc hexagon.V6.vmpyuhv.acc
- signature: vec(64,i32) <- vec(64,i32) vec(32,i32) vec(32,i32)
  attributes: nounwind
  names:
    20-: hexagon.V6.vmpy.hf.f8.acc.128B
    16-: hexagon.V6.vmpy.sf.bf.acc.128B
    14-: hexagon.V6.vmpy.sf.hf.acc.128B
    8-: hexagon.V6.vasr.into.128B
    all: hexagon.V6.vaddhw.acc.128B hexagon.V6.vaddubh.acc.128B hexagon.V6.vadduhw.acc.128B hexagon.V6.vmpybusv.acc.128B
      hexagon.V6.vmpybv.acc.128B hexagon.V6.vmpyhus.acc.128B hexagon.V6.vmpyhv.acc.128B hexagon.V6.vmpyowh.64.acc.128B
      hexagon.V6.vmpyubv.acc.128B hexagon.V6.vmpyuhv.acc.128B
- signature: vec(16,i32) <- vec(16,i32) vec(16,i32) immarg(i32)
  attributes: nounwind
  names:
    9-: hexagon.V6.valignbi hexagon.V6.vlalignbi hexagon.V6.vlutvvbi
- signature: vec(16,i32) <- vec(512,i1) i32
  attributes: nounwind
  names:
    -10: hexagon.V6.vandnqrt hexagon.V6.vandqrt
- signature: vec(16,i32) <- vec(64,i1) i32
  attributes: nounwind
  names:
    11-: hexagon.V6.vandnqrt hexagon.V6.vandqrt
- signature: vec(32,i32) <- vec(1024,i1) i32
  attributes: nounwind
  names:
    -10: hexagon.V6.vandnqrt.128B hexagon.V6.vandqrt.128B
- signature: vec(32,i32) <- vec(128,i1) i32
  attributes: nounwind
  names:
    11-: hexagon.V6.vandnqrt.128B hexagon.V6.vandqrt.128B
- signature: vec(16,i32) <- vec(16,i32) vec(512,i1) i32
  attributes: nounwind
  names:
    -10: hexagon.V6.vandnqrt.acc hexagon.V6.vandqrt.acc
- signature: vec(16,i32) <- vec(16,i32) vec(64,i1) i32
  attributes: nounwind
  names:
    11-: hexagon.V6.vandnqrt.acc hexagon.V6.vandqrt.acc
- signature: vec(32,i32) <- vec(32,i32) vec(1024,i1) i32
  attributes: nounwind
  names:
    -10: hexagon.V6.vandnqrt.acc.128B hexagon.V6.vandqrt.acc.128B
- signature: vec(32,i32) <- vec(32,i32) vec(128,i1) i32
  attributes: nounwind
  names:
    11-: hexagon.V6.vandnqrt.acc.128B hexagon.V6.vandqrt.acc.128B
- signature: vec(16,i32) <- vec(512,i1) vec(16,i32)
  attributes: nounwind
  names:
    -10: hexagon.V6.vandvnqv hexagon.V6.vandvqv
- signature: vec(16,i32) <- vec(64,i1) vec(16,i32)
  attributes: nounwind
  names:
    11-: hexagon.V6.vandvnqv hexagon.V6.vandvqv
- signature: vec(32,i32) <- vec(1024,i1) vec(32,i32)
  attributes: nounwind
  names:
    -10: hexagon.V6.vandvnqv.128B hexagon.V6.vandvqv.128B
- signature: vec(32,i32) <- vec(128,i1) vec(32,i32)
  attributes: nounwind
  names:
    11-: hexagon.V6.vandvnqv.128B hexagon.V6.vandvqv.128B
- signature: vec(512,i1) <- vec(16,i32) i32
  attributes: nounwind
  names:
    -10: hexagon.V6.vandvrt
- signature: vec(64,i1) <- vec(16,i32) i32
  attributes: nounwind
  names:
    11-: hexagon.V6.vandvrt
- signature: vec(1024,i1) <- vec(32,i32) i32
  attributes: nounwind
  names:
    -10: hexagon.V6.vandvrt.128B
- signature: vec(128,i1) <- vec(32,i32) i32
  attributes: nounwind
  names:
    11-: hexagon.V6.vandvrt.128B
- signature: vec(512,i1) <- vec(512,i1) vec(16,i32) i32
  attributes: nounwind
  names:
    -10: hexagon.V6.vandvrt.acc
- signature: vec(64,i1) <- vec(64,i1) vec(16,i32) i32
  attributes: nounwind
  names:
    11-: hexagon.V6.vandvrt.acc
- signature: vec(1024,i1) <- vec(1024,i1) vec(32,i32) i32
  attributes: nounwind
  names:
    -10: hexagon.V6.vandvrt.acc.128B
- signature: vec(128,i1) <- vec(128,i1) vec(32,i32) i32
  attributes: nounwind
  names:
    11-: hexagon.V6.vandvrt.acc.128B
- signature: vec(16,i32) <- vec(32,i32) vec(16,i32)
  attributes: nounwind
  names:
    14-: hexagon.V6.vasrvuhubrndsat hexagon.V6.vasrvuhubsat hexagon.V6.vasrvwuhrndsat hexagon.V6.vasrvwuhsat
- signature: vec(32,i32) <- vec(64,i32) vec(32,i32)
  attributes: nounwind
  names:
    14-: hexagon.V6.vasrvuhubrndsat.128B hexagon.V6.vasrvuhubsat.128B hexagon.V6.vasrvwuhrndsat.128B hexagon.V6.vasrvwuhsat.128B
- signature: vec(64,i32) <- vec(64,i32)
  attributes: nounwind
  names:
    all: hexagon.V6.vassignp.128B
- signature: vec(32,i32) <- vec(16,i32)
  attributes: nounwind
  names:
    22-: hexagon.V6.vconv.qf16.f8
    20-: hexagon.V6.vcvt.hf.f8 hexagon.V6.vcvt2.hf.b hexagon.V6.vcvt2.hf.ub
    14-: hexagon.V6.vcvt.hf.b hexagon.V6.vcvt.hf.ub hexagon.V6.vcvt.sf.hf
    all: hexagon.V6.vsb hexagon.V6.vsh hexagon.V6.vunpackb hexagon.V6.vunpackh hexagon.V6.vunpackub hexagon.V6.vunpackuh
      hexagon.V6.vzb hexagon.V6.vzh
- signature: vec(64,i32) <- vec(32,i32)
  attributes: nounwind
  names:
    22-: hexagon.V6.vconv.qf16.f8.128B
    20-: hexagon.V6.vcvt.hf.f8.128B hexagon.V6.vcvt2.hf.b.128B hexagon.V6.vcvt2.hf.ub.128B
    14-: hexagon.V6.vcvt.hf.b.128B hexagon.V6.vcvt.hf.ub.128B hexagon.V6.vcvt.sf.hf.128B
    all: hexagon.V6.vsb.128B hexagon.V6.vsh.128B hexagon.V6.vunpackb.128B hexagon.V6.vunpackh.128B hexagon.V6.vunpackub.128B
      hexagon.V6.vunpackuh.128B hexagon.V6.vzb.128B hexagon.V6.vzh.128B
- signature: vec(16,i32) <-
  attributes: nounwind
  names:
    all: hexagon.V6.vd0
- signature: vec(32,i32) <-
  attributes: nounwind
  names:
    6-: hexagon.V6.vdd0
    all: hexagon.V6.vd0.128B
- signature: vec(64,i32) <-
  attributes: nounwind
  names:
    6-: hexagon.V6.vdd0.128B
- signature: vec(32,i32) <- vec(16,i32) vec(16,i32) i32
  attributes: nounwind
  names:
    -8: hexagon.V6.vlutvwhi
    all: hexagon.V6.vdealvdd hexagon.V6.vlutvwh hexagon.V6.vlutvwh.nm hexagon.V6.vshuffvdd
- signature: vec(64,i32) <- vec(32,i32) vec(32,i32) i32
  attributes: nounwind
  names:
    -8: hexagon.V6.vlutvwhi.128B
    all: hexagon.V6.vdealvdd.128B hexagon.V6.vlutvwh.128B hexagon.V6.vlutvwh.nm.128B hexagon.V6.vshuffvdd.128B
- signature: vec(16,i32) <- vec(16,i32) vec(16,i32) vec(16,i32)
  attributes: nounwind
  names:
    14-: hexagon.V6.vdmpy.sf.hf.acc hexagon.V6.vmpy.hf.hf.acc
    all: hexagon.V6.vdmpyhvsat.acc hexagon.V6.vmpyiewh.acc hexagon.V6.vmpyiewuh.acc hexagon.V6.vmpyih.acc
      hexagon.V6.vmpyowh.rnd.sacc hexagon.V6.vmpyowh.sacc hexagon.V6.vrmpybusv.acc hexagon.V6.vrmpybv.acc
      hexagon.V6.vrmpyubv.acc
- signature: vec(32,i32) <- vec(32,i32) vec(32,i32) vec(32,i32)
  attributes: nounwind
  names:
    14-: hexagon.V6.vdmpy.sf.hf.acc.128B hexagon.V6.vmpy.hf.hf.acc.128B
    all: hexagon.V6.vdmpyhvsat.acc.128B hexagon.V6.vmpyiewh.acc.128B hexagon.V6.vmpyiewuh.acc.128B hexagon.V6.vmpyih.acc.128B
      hexagon.V6.vmpyowh.rnd.sacc.128B hexagon.V6.vmpyowh.sacc.128B hexagon.V6.vrmpybusv.acc.128B hexagon.V6.vrmpybv.acc.128B
      hexagon.V6.vrmpyubv.acc.128B
- signature: vec(64,i32) <- vec(64,i32) i32
  attributes: nounwind
  names:
    6-: hexagon.V6.vmpabuu.128B
    all: hexagon.V6.vdmpybus.dv.128B hexagon.V6.vdmpyhb.dv.128B hexagon.V6.vdsaduh.128B hexagon.V6.vmpabus.128B
      hexagon.V6.vmpahb.128B hexagon.V6.vmpauhb.128B hexagon.V6.vtmpyb.128B hexagon.V6.vtmpybus.128B hexagon.V6.vtmpyhb.128B
- signature: vec(64,i32) <- vec(64,i32) vec(64,i32) i32
  attributes: nounwind
  names:
    6-: hexagon.V6.vmpabuu.acc.128B
    all: hexagon.V6.vdmpybus.dv.acc.128B hexagon.V6.vdmpyhb.dv.acc.128B hexagon.V6.vdsaduh.acc.128B hexagon.V6.vmpabus.acc.128B
      hexagon.V6.vmpahb.acc.128B hexagon.V6.vmpauhb.acc.128B hexagon.V6.vtmpyb.acc.128B hexagon.V6.vtmpybus.acc.128B
      hexagon.V6.vtmpyhb.acc.128B
- signature: vec(16,i32) <- vec(32,i32) i32
  attributes: nounwind
  names:
    all: hexagon.V6.vdmpyhisat hexagon.V6.vdmpyhsuisat
- signature: vec(32,i32) <- vec(64,i32) i32
  attributes: nounwind
  names:
    all: hexagon.V6.vdmpyhisat.128B hexagon.V6.vdmpyhsuisat.128B
- signature: vec(16,i32) <- vec(16,i32) vec(32,i32) i32
  attributes: nounwind
  names:
    all: hexagon.V6.vdmpyhisat.acc hexagon.V6.vdmpyhsuisat.acc
- signature: vec(32,i32) <- vec(32,i32) vec(64,i32) i32
  attributes: nounwind
  names:
    all: hexagon.V6.vdmpyhisat.acc.128B hexagon.V6.vdmpyhsuisat.acc.128B
- signature: vec(512,i1) <- vec(16,i32) vec(16,i32)
  attributes: nounwind
  names:
    -10: hexagon.V6.veqb hexagon.V6.veqh hexagon.V6.veqw hexagon.V6.vgtb hexagon.V6.vgth hexagon.V6.vgtub hexagon.V6.vgtuh
      hexagon.V6.vgtuw hexagon.V6.vgtw
- signature: vec(64,i1) <- vec(16,i32) vec(16,i32)
  attributes: nounwind
  names:
    22-: hexagon.V6.veqhf hexagon.V6.veqsf
    16-: hexagon.V6.vgtbf
    14-: hexagon.V6.vgthf hexagon.V6.vgtsf
    11-: hexagon.V6.veqb hexagon.V6.veqh hexagon.V6.veqw hexagon.V6.vgtb hexagon.V6.vgth hexagon.V6.vgtub hexagon.V6.vgtuh
      hexagon.V6.vgtuw hexagon.V6.vgtw
- signature: vec(1024,i1) <- vec(32,i32) vec(32,i32)
  attributes: nounwind
  names:
    -10: hexagon.V6.veqb.128B hexagon.V6.veqh.128B hexagon.V6.veqw.128B hexagon.V6.vgtb.128B hexagon.V6.vgth.128B
      hexagon.V6.vgtub.128B hexagon.V6.vgtuh.128B hexagon.V6.vgtuw.128B hexagon.V6.vgtw.128B
- signature: vec(128,i1) <- vec(32,i32) vec(32,i32)
  attributes: nounwind
  names:
    22-: hexagon.V6.veqhf.128B hexagon.V6.veqsf.128B
    16-: hexagon.V6.vgtbf.128B
    14-: hexagon.V6.vgthf.128B hexagon.V6.vgtsf.128B
    11-: hexagon.V6.veqb.128B hexagon.V6.veqh.128B hexagon.V6.veqw.128B hexagon.V6.vgtb.128B hexagon.V6.vgth.128B
      hexagon.V6.vgtub.128B hexagon.V6.vgtuh.128B hexagon.V6.vgtuw.128B hexagon.V6.vgtw.128B
- signature: vec(512,i1) <- vec(512,i1) vec(16,i32) vec(16,i32)
  attributes: nounwind
  names:
    -10: hexagon.V6.veqb.and hexagon.V6.veqb.or hexagon.V6.veqb.xor hexagon.V6.veqh.and hexagon.V6.veqh.or hexagon.V6.veqh.xor
      hexagon.V6.veqw.and hexagon.V6.veqw.or hexagon.V6.veqw.xor hexagon.V6.vgtb.and hexagon.V6.vgtb.or hexagon.V6.vgtb.xor
      hexagon.V6.vgth.and hexagon.V6.vgth.or hexagon.V6.vgth.xor hexagon.V6.vgtub.and hexagon.V6.vgtub.or hexagon.V6.vgtub.xor
      hexagon.V6.vgtuh.and hexagon.V6.vgtuh.or hexagon.V6.vgtuh.xor hexagon.V6.vgtuw.and hexagon.V6.vgtuw.or
      hexagon.V6.vgtuw.xor hexagon.V6.vgtw.and hexagon.V6.vgtw.or hexagon.V6.vgtw.xor
- signature: vec(64,i1) <- vec(64,i1) vec(16,i32) vec(16,i32)
  attributes: nounwind
  names:
    22-: hexagon.V6.veqhf.and hexagon.V6.veqhf.or hexagon.V6.veqhf.xor hexagon.V6.veqsf.and hexagon.V6.veqsf.or
      hexagon.V6.veqsf.xor
    16-: hexagon.V6.vgtbf.and hexagon.V6.vgtbf.or hexagon.V6.vgtbf.xor
    14-: hexagon.V6.vgthf.and hexagon.V6.vgthf.or hexagon.V6.vgthf.xor hexagon.V6.vgtsf.and hexagon.V6.vgtsf.or
      hexagon.V6.vgtsf.xor
    11-: hexagon.V6.veqb.and hexagon.V6.veqb.or hexagon.V6.veqb.xor hexagon.V6.veqh.and hexagon.V6.veqh.or hexagon.V6.veqh.xor
      hexagon.V6.veqw.and hexagon.V6.veqw.or hexagon.V6.veqw.xor hexagon.V6.vgtb.and hexagon.V6.vgtb.or hexagon.V6.vgtb.xor
      hexagon.V6.vgth.and hexagon.V6.vgth.or hexagon.V6.vgth.xor hexagon.V6.vgtub.and hexagon.V6.vgtub.or hexagon.V6.vgtub.xor
      hexagon.V6.vgtuh.and hexagon.V6.vgtuh.or hexagon.V6.vgtuh.xor hexagon.V6.vgtuw.and hexagon.V6.vgtuw.or
      hexagon.V6.vgtuw.xor hexagon.V6.vgtw.and hexagon.V6.vgtw.or hexagon.V6.vgtw.xor
- signature: vec(1024,i1) <- vec(1024,i1) vec(32,i32) vec(32,i32)
  attributes: nounwind
  names:
    -10: hexagon.V6.veqb.and.128B hexagon.V6.veqb.or.128B hexagon.V6.veqb.xor.128B hexagon.V6.veqh.and.128B
      hexagon.V6.veqh.or.128B hexagon.V6.veqh.xor.128B hexagon.V6.veqw.and.128B hexagon.V6.veqw.or.128B
      hexagon.V6.veqw.xor.128B hexagon.V6.vgtb.and.128B hexagon.V6.vgtb.or.128B hexagon.V6.vgtb.xor.128B
      hexagon.V6.vgth.and.128B hexagon.V6.vgth.or.128B hexagon.V6.vgth.xor.128B hexagon.V6.vgtub.and.128B
      hexagon.V6.vgtub.or.128B hexagon.V6.vgtub.xor.128B hexagon.V6.vgtuh.and.128B hexagon.V6.vgtuh.or.128B
      hexagon.V6.vgtuh.xor.128B hexagon.V6.vgtuw.and.128B hexagon.V6.vgtuw.or.128B hexagon.V6.vgtuw.xor.128B
      hexagon.V6.vgtw.and.128B hexagon.V6.vgtw.or.128B hexagon.V6.vgtw.xor.128B
- signature: vec(128,i1) <- vec(128,i1) vec(32,i32) vec(32,i32)
  attributes: nounwind
  names:
    22-: hexagon.V6.veqhf.and.128B hexagon.V6.veqhf.or.128B hexagon.V6.veqhf.xor.128B hexagon.V6.veqsf.and.128B
      hexagon.V6.veqsf.or.128B hexagon.V6.veqsf.xor.128B
    16-: hexagon.V6.vgtbf.and.128B hexagon.V6.vgtbf.or.128B hexagon.V6.vgtbf.xor.128B
    14-: hexagon.V6.vgthf.and.128B hexagon.V6.vgthf.or.128B hexagon.V6.vgthf.xor.128B hexagon.V6.vgtsf.and.128B
      hexagon.V6.vgtsf.or.128B hexagon.V6.vgtsf.xor.128B
    11-: hexagon.V6.veqb.and.128B hexagon.V6.veqb.or.128B hexagon.V6.veqb.xor.128B hexagon.V6.veqh.and.128B
      hexagon.V6.veqh.or.128B hexagon.V6.veqh.xor.128B hexagon.V6.veqw.and.128B hexagon.V6.veqw.or.128B
      hexagon.V6.veqw.xor.128B hexagon.V6.vgtb.and.128B hexagon.V6.vgtb.or.128B hexagon.V6.vgtb.xor.128B
      hexagon.V6.vgth.and.128B hexagon.V6.vgth.or.128B hexagon.V6.vgth.xor.128B hexagon.V6.vgtub.and.128B
      hexagon.V6.vgtub.or.128B hexagon.V6.vgtub.xor.128B hexagon.V6.vgtuh.and.128B hexagon.V6.vgtuh.or.128B
      hexagon.V6.vgtuh.xor.128B hexagon.V6.vgtuw.and.128B hexagon.V6.vgtuw.or.128B hexagon.V6.vgtuw.xor.128B
      hexagon.V6.vgtw.and.128B hexagon.V6.vgtw.or.128B hexagon.V6.vgtw.xor.128B
- signature: void <- ptr i32 i32 vec(64,i16)
  attributes: nounwind
  names:
    22-: hexagon.V6.vgather.vscattermh
- signature: void <- ptr i32 i32 vec(32,i32)
  attributes: nounwind
  names:
    22-: hexagon.V6.vgather.vscattermh.128B
    6-: hexagon.V6.vgathermh.128B hexagon.V6.vgathermhw hexagon.V6.vgathermw.128B
- signature: void <- ptr i32 i32 vec(16,i32)
  attributes: nounwind
  names:
    6-: hexagon.V6.vgathermh hexagon.V6.vgathermw
- signature: void <- ptr vec(512,i1) i32 i32 vec(16,i32)
  attributes: nounwind
  names:
    6-10: hexagon.V6.vgathermhq hexagon.V6.vgathermwq
- signature: void <- ptr vec(64,i1) i32 i32 vec(16,i32)
  attributes: nounwind
  names:
    11-: hexagon.V6.vgathermhq hexagon.V6.vgathermwq
- signature: void <- ptr vec(1024,i1) i32 i32 vec(32,i32)
  attributes: nounwind
  names:
    6-10: hexagon.V6.vgathermhq.128B hexagon.V6.vgathermwq.128B
- signature: void <- ptr vec(128,i1) i32 i32 vec(32,i32)
  attributes: nounwind
  names:
    11-: hexagon.V6.vgathermhq.128B hexagon.V6.vgathermwq.128B
- signature: void <- ptr i32 i32 vec(64,i32)
  attributes: nounwind
  names:
    6-: hexagon.V6.vgathermhw.128B
- signature: void <- ptr vec(512,i1) i32 i32 vec(32,i32)
  attributes: nounwind
  names:
    6-10: hexagon.V6.vgathermhwq
- signature: void <- ptr vec(64,i1) i32 i32 vec(32,i32)
  attributes: nounwind
  names:
    11-: hexagon.V6.vgathermhwq
- signature: void <- ptr vec(1024,i1) i32 i32 vec(64,i32)
  attributes: nounwind
  names:
    6-10: hexagon.V6.vgathermhwq.128B
- signature: void <- ptr vec(128,i1) i32 i32 vec(64,i32)
  attributes: nounwind
  names:
    11-: hexagon.V6.vgathermhwq.128B
- signature: vec(16,i32) <- vec(16,i32) i64
  attributes: nounwind
  names:
    6-: hexagon.V6.vlut4
- signature: vec(32,i32) <- vec(32,i32) i64
  attributes: nounwind
  names:
    6-: hexagon.V6.vlut4.128B
- signature: vec(16,i32) <- vec(16,i32) i64 i32
  attributes: nounwind
  names:
    -5: hexagon.V6.vlutb
- signature: vec(32,i32) <- vec(32,i32) i64 i32
  attributes: nounwind
  names:
    -5: hexagon.V6.vlutb.128B hexagon.V6.vlutb.dv
- signature: vec(16,i32) <- vec(16,i32) vec(16,i32) i64 i32
  attributes: nounwind
  names:
    -5: hexagon.V6.vlutb.acc
- signature: vec(32,i32) <- vec(32,i32) vec(32,i32) i64 i32
  attributes: nounwind
  names:
    -5: hexagon.V6.vlutb.acc.128B hexagon.V6.vlutb.dv.acc
- signature: vec(64,i32) <- vec(64,i32) i64 i32
  attributes: nounwind
  names:
    -5: hexagon.V6.vlutb.dv.128B
- signature: vec(64,i32) <- vec(64,i32) vec(64,i32) i64 i32
  attributes: nounwind
  names:
    -5: hexagon.V6.vlutb.dv.acc.128B
- signature: vec(16,i32) <- vec(16,i32) vec(16,i32) vec(16,i32) i32
  attributes: nounwind
  names:
    -8: hexagon.V6.vlutvvb.oracci
    all: hexagon.V6.vlutvvb.oracc
- signature: vec(32,i32) <- vec(32,i32) vec(32,i32) vec(32,i32) i32
  attributes: nounwind
  names:
    -8: hexagon.V6.vlutvvb.oracci.128B
    all: hexagon.V6.vlutvvb.oracc.128B
- signature: vec(16,i32) <- vec(16,i32) vec(16,i32) vec(16,i32) immarg(i32)
  attributes: nounwind
  names:
    9-: hexagon.V6.vlutvvb.oracci
- signature: vec(32,i32) <- vec(32,i32) vec(16,i32) vec(16,i32) i32
  attributes: nounwind
  names:
    -8: hexagon.V6.vlutvwh.oracci
    all: hexagon.V6.vlutvwh.oracc
- signature: vec(64,i32) <- vec(64,i32) vec(32,i32) vec(32,i32) i32
  attributes: nounwind
  names:
    -8: hexagon.V6.vlutvwh.oracci.128B
    all: hexagon.V6.vlutvwh.oracc.128B
- signature: vec(32,i32) <- vec(32,i32) vec(16,i32) vec(16,i32) immarg(i32)
  attributes: nounwind
  names:
    9-: hexagon.V6.vlutvwh.oracci
- signature: vec(64,i32) <- vec(64,i32) vec(32,i32) vec(32,i32) immarg(i32)
  attributes: nounwind
  names:
    9-: hexagon.V6.vlutvwh.oracci.128B
- signature: vec(32,i32) <- vec(16,i32) vec(16,i32) immarg(i32)
  attributes: nounwind
  names:
    9-: hexagon.V6.vlutvwhi
- signature: vec(64,i32) <- vec(32,i32) vec(32,i32) immarg(i32)
  attributes: nounwind
  names:
    9-: hexagon.V6.vlutvwhi.128B
- signature: vec(16,i32) <- vec(16,i32) vec(16,i32) i64
  attributes: nounwind
  names:
    6-: hexagon.V6.vmpahhsat hexagon.V6.vmpauhuhsat hexagon.V6.vmpsuhuhsat
- signature: vec(32,i32) <- vec(32,i32) vec(32,i32) i64
  attributes: nounwind
  names:
    6-: hexagon.V6.vmpahhsat.128B hexagon.V6.vmpauhuhsat.128B hexagon.V6.vmpsuhuhsat.128B
- signature: vec(32,i32) <- vec(16,i32) i32
  attributes: nounwind
  names:
    all: hexagon.V6.vmpybus hexagon.V6.vmpyh hexagon.V6.vmpyub hexagon.V6.vmpyuh
- signature: vec(64,i32) <- vec(32,i32) i32
  attributes: nounwind
  names:
    all: hexagon.V6.vmpybus.128B hexagon.V6.vmpyh.128B hexagon.V6.vmpyub.128B hexagon.V6.vmpyuh.128B
- signature: vec(32,i32) <- vec(32,i32) vec(16,i32) i32
  attributes: nounwind
  names:
    6-: hexagon.V6.vmpyh.acc
    all: hexagon.V6.vmpybus.acc hexagon.V6.vmpyhsat.acc hexagon.V6.vmpyub.acc hexagon.V6.vmpyuh.acc
- signature: vec(64,i32) <- vec(64,i32) vec(32,i32) i32
  attributes: nounwind
  names:
    6-: hexagon.V6.vmpyh.acc.128B
    all: hexagon.V6.vmpybus.acc.128B hexagon.V6.vmpyhsat.acc.128B hexagon.V6.vmpyub.acc.128B hexagon.V6.vmpyuh.acc.128B
- signature: struct(any(vector),same(0)) <- same(0) same(0)
  attributes: nounwind
  names:
    16-: hexagon.V6.vmpyss.parts hexagon.V6.vmpyss.parts.128B hexagon.V6.vmpyus.parts hexagon.V6.vmpyus.parts.128B
      hexagon.V6.vmpyuu.parts hexagon.V6.vmpyuu.parts.128B
- signature: vec(16,i32) <- vec(512,i1)
  attributes: nounwind
  names:
    6-10: hexagon.V6.vprefixqb hexagon.V6.vprefixqh hexagon.V6.vprefixqw
- signature: vec(16,i32) <- vec(64,i1)
  attributes: nounwind
  names:
    11-: hexagon.V6.vprefixqb hexagon.V6.vprefixqh hexagon.V6.vprefixqw
- signature: vec(32,i32) <- vec(1024,i1)
  attributes: nounwind
  names:
    6-10: hexagon.V6.vprefixqb.128B hexagon.V6.vprefixqh.128B hexagon.V6.vprefixqw.128B
- signature: vec(32,i32) <- vec(128,i1)
  attributes: nounwind
  names:
    11-: hexagon.V6.vprefixqb.128B hexagon.V6.vprefixqh.128B hexagon.V6.vprefixqw.128B
- signature: vec(32,i32) <- vec(16,i32) i64
  attributes: nounwind
  names:
    6-: hexagon.V6.vrmpybub.rtt hexagon.V6.vrmpyub.rtt
- signature: vec(64,i32) <- vec(32,i32) i64
  attributes: nounwind
  names:
    6-: hexagon.V6.vrmpybub.rtt.128B hexagon.V6.vrmpyub.rtt.128B
- signature: vec(32,i32) <- vec(32,i32) vec(16,i32) i64
  attributes: nounwind
  names:
    6-: hexagon.V6.vrmpybub.rtt.acc hexagon.V6.vrmpyub.rtt.acc
- signature: vec(64,i32) <- vec(64,i32) vec(32,i32) i64
  attributes: nounwind
  names:
    6-: hexagon.V6.vrmpybub.rtt.acc.128B hexagon.V6.vrmpyub.rtt.acc.128B
- signature: vec(32,i32) <- vec(32,i32) i32 i32
  attributes: nounwind
  names:
    -8: hexagon.V6.vrmpybusi hexagon.V6.vrmpyubi hexagon.V6.vrsadubi
- signature: vec(32,i32) <- vec(32,i32) i32 immarg(i32)
  attributes: nounwind
  names:
    9-: hexagon.V6.vrmpybusi hexagon.V6.vrmpyubi hexagon.V6.vrsadubi
- signature: vec(64,i32) <- vec(64,i32) i32 i32
  attributes: nounwind
  names:
    -8: hexagon.V6.vrmpybusi.128B hexagon.V6.vrmpyubi.128B hexagon.V6.vrsadubi.128B
- signature: vec(64,i32) <- vec(64,i32) i32 immarg(i32)
  attributes: nounwind
  names:
    9-: hexagon.V6.vrmpybusi.128B hexagon.V6.vrmpyubi.128B hexagon.V6.vrsadubi.128B
- signature: vec(32,i32) <- vec(32,i32) vec(32,i32) i32 i32
  attributes: nounwind
  names:
    -8: hexagon.V6.vrmpybusi.acc hexagon.V6.vrmpyubi.acc hexagon.V6.vrsadubi.acc
- signature: vec(32,i32) <- vec(32,i32) vec(32,i32) i32 immarg(i32)
  attributes: nounwind
  names:
    9-: hexagon.V6.vrmpybusi.acc hexagon.V6.vrmpyubi.acc hexagon.V6.vrsadubi.acc
- signature: vec(64,i32) <- vec(64,i32) vec(64,i32) i32 i32
  attributes: nounwind
  names:
    -8: hexagon.V6.vrmpybusi.acc.128B hexagon.V6.vrmpyubi.acc.128B hexagon.V6.vrsadubi.acc.128B
- signature: vec(64,i32) <- vec(64,i32) vec(64,i32) i32 immarg(i32)
  attributes: nounwind
  names:
    9-: hexagon.V6.vrmpybusi.acc.128B hexagon.V6.vrmpyubi.acc.128B hexagon.V6.vrsadubi.acc.128B
- signature: void <- i32 i32 vec(16,i32) vec(16,i32)
  attributes: nounwind
  names:
    6-: hexagon.V6.vscattermh hexagon.V6.vscattermh.add hexagon.V6.vscattermw hexagon.V6.vscattermw.add
- signature: void <- i32 i32 vec(32,i32) vec(32,i32)
  attributes: nounwind
  names:
    6-: hexagon.V6.vscattermh.128B hexagon.V6.vscattermh.add.128B hexagon.V6.vscattermw.128B hexagon.V6.vscattermw.add.128B
- signature: void <- vec(512,i1) i32 i32 vec(16,i32) vec(16,i32)
  attributes: nounwind
  names:
    6-10: hexagon.V6.vscattermhq hexagon.V6.vscattermwq
- signature: void <- vec(64,i1) i32 i32 vec(16,i32) vec(16,i32)
  attributes: nounwind
  names:
    11-: hexagon.V6.vscattermhq hexagon.V6.vscattermwq
- signature: void <- vec(1024,i1) i32 i32 vec(32,i32) vec(32,i32)
  attributes: nounwind
  names:
    6-10: hexagon.V6.vscattermhq.128B hexagon.V6.vscattermwq.128B
- signature: void <- vec(128,i1) i32 i32 vec(32,i32) vec(32,i32)
  attributes: nounwind
  names:
    11-: hexagon.V6.vscattermhq.128B hexagon.V6.vscattermwq.128B
- signature: void <- i32 i32 vec(32,i32) vec(16,i32)
  attributes: nounwind
  names:
    6-: hexagon.V6.vscattermhw hexagon.V6.vscattermhw.add
- signature: void <- i32 i32 vec(64,i32) vec(32,i32)
  attributes: nounwind
  names:
    6-: hexagon.V6.vscattermhw.128B hexagon.V6.vscattermhw.add.128B
- signature: void <- vec(512,i1) i32 i32 vec(32,i32) vec(16,i32)
  attributes: nounwind
  names:
    6-10: hexagon.V6.vscattermhwq
- signature: void <- vec(64,i1) i32 i32 vec(32,i32) vec(16,i32)
  attributes: nounwind
  names:
    11-: hexagon.V6.vscattermhwq
- signature: void <- vec(1024,i1) i32 i32 vec(64,i32) vec(32,i32)
  attributes: nounwind
  names:
    6-10: hexagon.V6.vscattermhwq.128B
- signature: void <- vec(128,i1) i32 i32 vec(64,i32) vec(32,i32)
  attributes: nounwind
  names:
    11-: hexagon.V6.vscattermhwq.128B
- signature: vec(32,i32) <- vec(512,i1) vec(16,i32) vec(16,i32)
  attributes: nounwind
  names:
    -10: hexagon.V6.vswap
- signature: vec(32,i32) <- vec(64,i1) vec(16,i32) vec(16,i32)
  attributes: nounwind
  names:
    11-: hexagon.V6.vswap
- signature: vec(64,i32) <- vec(1024,i1) vec(32,i32) vec(32,i32)
  attributes: nounwind
  names:
    -10: hexagon.V6.vswap.128B
- signature: vec(64,i32) <- vec(128,i1) vec(32,i32) vec(32,i32)
  attributes: nounwind
  names:
    11-: hexagon.V6.vswap.128B
- signature: struct(vec(16,i32),vec(16,i32)) <- vec(16,i32) vec(16,i32) i32
  attributes: nounwind
  names:
    8-10: hexagon.V6.vtran2x2.map
- signature: struct(vec(32,i32),vec(32,i32)) <- vec(32,i32) vec(32,i32) i32
  attributes: nounwind
  names:
    8-10: hexagon.V6.vtran2x2.map.128B
- signature: vec(32,i32) <- vec(32,i32) vec(16,i32)
  attributes: nounwind
  names:
    all: hexagon.V6.vunpackob hexagon.V6.vunpackoh
- signature: vec(64,i32) <- vec(64,i32) vec(32,i32)
  attributes: nounwind
  names:
    all: hexagon.V6.vunpackob.128B hexagon.V6.vunpackoh.128B
- signature: void <- ptr
  attributes: nounwind
  names:
    13-: hexagon.Y6.dmresume hexagon.Y6.dmstart
    11-: hexagon.Y2.dcfetch
    all: hexagon.Y2.dccleana hexagon.Y2.dccleaninva hexagon.Y2.dcinva hexagon.Y2.dczeroa hexagon.prefetch
- signature: void <- ptr i32
  attributes: nounwind
  names:
    15-: hexagon.instrprof.custom
    all: hexagon.Y4.l2fetch
- signature: void <- ptr i64
  attributes: nounwind
  names:
    all: hexagon.Y5.l2fetch
- signature: void <- ptr ptr
  attributes: nounwind
  names:
    13-: hexagon.Y6.dmlink
- signature: i32 <-
  attributes: nounwind
  names:
    13-: hexagon.Y6.dmpause hexagon.Y6.dmpoll hexagon.Y6.dmwait
- signature: ptr <- ptr ptr i32
  attributes: nounwind
  names:
    -6: hexagon.brev.ldb hexagon.brev.ldd hexagon.brev.ldh hexagon.brev.ldub hexagon.brev.lduh hexagon.brev.ldw
- signature: ptr <- ptr ptr i32 i32
  attributes: nounwind
  names:
    -8: hexagon.circ.ldb hexagon.circ.ldd hexagon.circ.ldh hexagon.circ.ldub hexagon.circ.lduh hexagon.circ.ldw
- signature: ptr <- ptr ptr i32 immarg(i32)
  attributes: nounwind
  names:
    9-: hexagon.circ.ldb hexagon.circ.ldd hexagon.circ.ldh hexagon.circ.ldub hexagon.circ.lduh hexagon.circ.ldw
- signature: ptr <- ptr i32 i32 i32
  attributes: nounwind
  names:
    -8: hexagon.circ.stb hexagon.circ.sth hexagon.circ.sthhi hexagon.circ.stw
- signature: ptr <- ptr i32 i32 immarg(i32)
  attributes: nounwind
  names:
    9-: hexagon.circ.stb hexagon.circ.sth hexagon.circ.sthhi hexagon.circ.stw
- signature: ptr <- ptr i64 i32 i32
  attributes: nounwind
  names:
    -8: hexagon.circ.std
- signature: ptr <- ptr i64 i32 immarg(i32)
  attributes: nounwind
  names:
    9-: hexagon.circ.std
- signature: vec(8,i32) <- vec(8,i32) vec(8,i32)
  attributes: nounwind
  names:
    -7: hexagon.mm256i.vaddw
- signature: void <- ptr ptr i32
  attributes: nounwind
  names:
    8-: hexagon.vmemcpy
- signature: void <- ptr i32 i32
  attributes: nounwind
  names:
    8-: hexagon.vmemset
