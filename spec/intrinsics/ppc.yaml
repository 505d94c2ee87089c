# Written by gen/import; docs/spec.md describes the notation.
- signature: i64 <- i64 i64 immarg(i32)
  attributes: nounwind
  names:
    14-: ppc.addex
- signature: fp128 <- fp128 fp128
  attributes: nounwind
  names:
    7-: ppc.addf128.round.to.odd ppc.divf128.round.to.odd ppc.mulf128.round.to.odd ppc.subf128.round.to.odd
- signature: i32 <- i32 i32
  attributes: nounwind
  names:
    20-: ppc.addg6s
    13-: ppc.mulhw ppc.mulhwu
    all: ppc.divwe ppc.divweu
- signature: i64 <- i64 i64
  attributes: nounwind
  names:
    20-: ppc.addg6sd
    13-: ppc.cmpeqb ppc.mulhd ppc.mulhdu ppc.setb
    11-: ppc.cfuged ppc.cntlzdm ppc.cnttzdm ppc.pdepd ppc.pextd
    all: ppc.bpermd ppc.divde ppc.divdeu
- signature: vec(256,i1) <- vec(256,i1) vec(256,i1) immarg(i32)
  attributes: nounwind
  names:
    23-: ppc.aes.decrypt.paired ppc.aes.encrypt.paired
- signature: vec(256,i1) <- vec(256,i1) immarg(i32)
  attributes: nounwind
  names:
    23-: ppc.aes.genlastkey.paired
- signature: vec(2,i64) <- vec(2,i64) vec(2,i64)
  attributes: nounwind
  names:
    12-: ppc.altivec.vdivesd ppc.altivec.vdiveud ppc.altivec.vmulhsd ppc.altivec.vmulhud
    11-: ppc.altivec.vcfuged ppc.altivec.vclzdm ppc.altivec.vctzdm ppc.altivec.vpdepd ppc.altivec.vpextd
    all: ppc.altivec.crypto.vcipher ppc.altivec.crypto.vcipherlast ppc.altivec.crypto.vncipher ppc.altivec.crypto.vncipherlast
      ppc.altivec.crypto.vpmsumd ppc.altivec.vcmpequd ppc.altivec.vcmpgtsd ppc.altivec.vcmpgtud ppc.altivec.vmaxsd
      ppc.altivec.vmaxud ppc.altivec.vminsd ppc.altivec.vminud ppc.altivec.vrld ppc.altivec.vrldnm
- signature: vec(16,i8) <- vec(16,i8) vec(16,i8) vec(16,i8)
  attributes: nounwind
  names:
    14-: ppc.altivec.crypto.vpermxor.be
    11-: ppc.vsx.xxblendvb
    all: ppc.altivec.crypto.vpermxor
- signature: vec(16,i8) <- vec(16,i8) vec(16,i8)
  attributes: nounwind
  names:
    23-: ppc.altivec.vucmprhb ppc.altivec.vucmprhh ppc.altivec.vucmprhn ppc.altivec.vucmprlb ppc.altivec.vucmprlh
      ppc.altivec.vucmprln ppc.xsaddaddsuqm ppc.xsaddadduqm ppc.xsaddsubsuqm ppc.xsaddsubuqm ppc.xsmerge2t1uqm
      ppc.xsmerge2t2uqm ppc.xsmerge2t3uqm ppc.xsmerge3t1uqm ppc.xsrebase2t1uqm ppc.xsrebase2t2uqm ppc.xsrebase2t3uqm
      ppc.xsrebase2t4uqm ppc.xsrebase3t1uqm ppc.xsrebase3t2uqm ppc.xsrebase3t3uqm
    22-: ppc.bcdcopysign
    all: ppc.altivec.crypto.vpmsumb ppc.altivec.vabsdub ppc.altivec.vaddsbs ppc.altivec.vaddubs ppc.altivec.vavgsb
      ppc.altivec.vavgub ppc.altivec.vcmpequb ppc.altivec.vcmpgtsb ppc.altivec.vcmpgtub ppc.altivec.vcmpneb
      ppc.altivec.vcmpnezb ppc.altivec.vmaxsb ppc.altivec.vmaxub ppc.altivec.vminsb ppc.altivec.vminub ppc.altivec.vrlb
      ppc.altivec.vslb ppc.altivec.vslv ppc.altivec.vsrab ppc.altivec.vsrb ppc.altivec.vsrv ppc.altivec.vsubsbs
      ppc.altivec.vsububs
- signature: vec(8,i16) <- vec(8,i16) vec(8,i16)
  attributes: nounwind
  names:
    23-: ppc.altivec.vmulhsh ppc.altivec.vmulhuh
    all: ppc.altivec.crypto.vpmsumh ppc.altivec.vabsduh ppc.altivec.vaddshs ppc.altivec.vadduhs ppc.altivec.vavgsh
      ppc.altivec.vavguh ppc.altivec.vcmpequh ppc.altivec.vcmpgtsh ppc.altivec.vcmpgtuh ppc.altivec.vcmpneh
      ppc.altivec.vcmpnezh ppc.altivec.vmaxsh ppc.altivec.vmaxuh ppc.altivec.vminsh ppc.altivec.vminuh ppc.altivec.vrlh
      ppc.altivec.vslh ppc.altivec.vsrah ppc.altivec.vsrh ppc.altivec.vsubshs ppc.altivec.vsubuhs
- signature: vec(4,i32) <- vec(4,i32) vec(4,i32)
  attributes: nounwind
  names:
    22-: ppc.vsx.xvrlw
    12-: ppc.altivec.vdivesw ppc.altivec.vdiveuw ppc.altivec.vmulhsw ppc.altivec.vmulhuw
    all: ppc.altivec.crypto.vpmsumw ppc.altivec.vabsduw ppc.altivec.vaddcuw ppc.altivec.vaddsws ppc.altivec.vadduws
      ppc.altivec.vavgsw ppc.altivec.vavguw ppc.altivec.vcmpequw ppc.altivec.vcmpgtsw ppc.altivec.vcmpgtuw ppc.altivec.vcmpnew
      ppc.altivec.vcmpnezw ppc.altivec.vmaxsw ppc.altivec.vmaxuw ppc.altivec.vminsw ppc.altivec.vminuw ppc.altivec.vrlw
      ppc.altivec.vrlwnm ppc.altivec.vsl ppc.altivec.vslo ppc.altivec.vslw ppc.altivec.vsr ppc.altivec.vsraw ppc.altivec.vsro
      ppc.altivec.vsrw ppc.altivec.vsubcuw ppc.altivec.vsubsws ppc.altivec.vsubuws ppc.altivec.vsum2sws ppc.altivec.vsumsws
      ppc.vsx.xxleqv
- signature: vec(2,i64) <- vec(2,i64)
  attributes: nounwind
  names:
    12-: ppc.altivec.vexpanddm
    all: ppc.altivec.crypto.vsbox ppc.altivec.vprtybd
- signature: vec(2,i64) <- vec(2,i64) i32 i32
  attributes: nounwind
  names:
    -8: ppc.altivec.crypto.vshasigmad
- signature: vec(2,i64) <- vec(2,i64) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    9-: ppc.altivec.crypto.vshasigmad
- signature: vec(4,i32) <- vec(4,i32) i32 i32
  attributes: nounwind
  names:
    -8: ppc.altivec.crypto.vshasigmaw
    12-: ppc.altivec.vinswlx ppc.altivec.vinswrx
- signature: vec(4,i32) <- vec(4,i32) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    9-: ppc.altivec.crypto.vshasigmaw
- signature: void <- i32
  attributes: nounwind
  names:
    13-: ppc.mtmsr ppc.trap
    all: ppc.altivec.dss
- signature: void <-
  attributes: nounwind
  names:
    18-: ppc.fence
    13-: ppc.iospace.eieio ppc.iospace.lwsync ppc.iospace.sync
    11-: ppc.eieio ppc.isync
    all: ppc.altivec.dssall ppc.lwsync ppc.sync
- signature: void <- ptr i32 i32
  attributes: nounwind
  names:
    all: ppc.altivec.dst ppc.altivec.dstst ppc.altivec.dststt ppc.altivec.dstt
- signature: vec(16,i8) <- ptr
  attributes: nounwind
  names:
    all: ppc.altivec.lvebx ppc.altivec.lvsl ppc.altivec.lvsr
- signature: vec(8,i16) <- ptr
  attributes: nounwind
  names:
    all: ppc.altivec.lvehx
- signature: vec(4,i32) <- ptr
  attributes: nounwind
  names:
    all: ppc.altivec.lvewx ppc.altivec.lvx ppc.altivec.lvxl ppc.vsx.lxvw4x ppc.vsx.lxvw4x.be
- signature: vec(8,i16) <-
  attributes: nounwind
  names:
    all: ppc.altivec.mfvscr
- signature: void <- vec(4,i32)
  attributes: nounwind
  names:
    all: ppc.altivec.mtvscr
- signature: vec(16,i8) <- i64
  attributes: nounwind
  names:
    12-: ppc.altivec.mtvsrbm
- signature: vec(2,i64) <- i64
  attributes: nounwind
  names:
    12-: ppc.altivec.mtvsrdm
- signature: vec(8,i16) <- i64
  attributes: nounwind
  names:
    12-: ppc.altivec.mtvsrhm
- signature: vec(1,i128) <- i64
  attributes: nounwind
  names:
    12-: ppc.altivec.mtvsrqm
- signature: vec(4,i32) <- i64
  attributes: nounwind
  names:
    12-: ppc.altivec.mtvsrwm
- signature: void <- vec(16,i8) ptr
  attributes: nounwind
  names:
    all: ppc.altivec.stvebx
- signature: void <- vec(8,i16) ptr
  attributes: nounwind
  names:
    all: ppc.altivec.stvehx
- signature: void <- vec(4,i32) ptr
  attributes: nounwind
  names:
    all: ppc.altivec.stvewx ppc.altivec.stvx ppc.altivec.stvxl ppc.vsx.stxvw4x ppc.vsx.stxvw4x.be
- signature: vec(1,i128) <- vec(1,i128) vec(1,i128)
  attributes: nounwind
  names:
    12-: ppc.altivec.vcmpequq ppc.altivec.vcmpgtsq ppc.altivec.vcmpgtuq ppc.altivec.vdivesq ppc.altivec.vdiveuq
      ppc.altivec.vrlqnm
    all: ppc.altivec.vaddcuq ppc.altivec.vsubcuq
- signature: vec(1,i128) <- vec(1,i128) vec(1,i128) vec(1,i128)
  attributes: nounwind
  names:
    12-: ppc.altivec.vrlqmi
    all: ppc.altivec.vaddecuq ppc.altivec.vaddeuqm ppc.altivec.vsubecuq ppc.altivec.vsubeuqm
- signature: vec(2,i64) <- vec(2,i64) vec(16,i8)
  attributes: nounwind
  names:
    14-: ppc.altivec.vbpermd
- signature: vec(2,i64) <- vec(16,i8) vec(16,i8)
  attributes: nounwind
  names:
    all: ppc.altivec.vbpermq
- signature: vec(4,float) <- vec(4,i32) i32
  attributes: nounwind
  names:
    -8: ppc.altivec.vcfsx ppc.altivec.vcfux
- signature: vec(4,float) <- vec(4,i32) immarg(i32)
  attributes: nounwind
  names:
    9-: ppc.altivec.vcfsx ppc.altivec.vcfux
- signature: vec(16,i8) <- vec(16,i8) i32
  attributes: nounwind
  names:
    23-: ppc.bcdunsignedshift ppc.bcdunsignedtruncate
    11-: ppc.altivec.vclrlb ppc.altivec.vclrrb ppc.vsx.xxgenpcvbm
- signature: i32 <- vec(16,i8)
  attributes: nounwind
  names:
    12-: ppc.altivec.vextractbm
    all: ppc.altivec.vclzlsbb ppc.altivec.vctzlsbb
- signature: vec(4,i32) <- vec(4,float) vec(4,float)
  attributes: nounwind
  names:
    all: ppc.altivec.vcmpbfp ppc.altivec.vcmpeqfp ppc.altivec.vcmpgefp ppc.altivec.vcmpgtfp ppc.vsx.xvcmpeqsp ppc.vsx.xvcmpgesp
      ppc.vsx.xvcmpgtsp
- signature: i32 <- i32 vec(4,float) vec(4,float)
  attributes: nounwind
  names:
    all: ppc.altivec.vcmpbfp.p ppc.altivec.vcmpeqfp.p ppc.altivec.vcmpgefp.p ppc.altivec.vcmpgtfp.p ppc.vsx.xvcmpeqsp.p
      ppc.vsx.xvcmpgesp.p ppc.vsx.xvcmpgtsp.p
- signature: i32 <- i32 vec(16,i8) vec(16,i8)
  attributes: nounwind
  names:
    all: ppc.altivec.vcmpequb.p ppc.altivec.vcmpgtsb.p ppc.altivec.vcmpgtub.p ppc.altivec.vcmpneb.p ppc.altivec.vcmpnezb.p
- signature: i32 <- i32 vec(2,i64) vec(2,i64)
  attributes: nounwind
  names:
    all: ppc.altivec.vcmpequd.p ppc.altivec.vcmpgtsd.p ppc.altivec.vcmpgtud.p
- signature: i32 <- i32 vec(8,i16) vec(8,i16)
  attributes: nounwind
  names:
    all: ppc.altivec.vcmpequh.p ppc.altivec.vcmpgtsh.p ppc.altivec.vcmpgtuh.p ppc.altivec.vcmpneh.p ppc.altivec.vcmpnezh.p
- signature: i32 <- i32 vec(1,i128) vec(1,i128)
  attributes: nounwind
  names:
    12-: ppc.altivec.vcmpequq.p ppc.altivec.vcmpgtsq.p ppc.altivec.vcmpgtuq.p
- signature: i32 <- i32 vec(4,i32) vec(4,i32)
  attributes: nounwind
  names:
    all: ppc.altivec.vcmpequw.p ppc.altivec.vcmpgtsw.p ppc.altivec.vcmpgtuw.p ppc.altivec.vcmpnew.p ppc.altivec.vcmpnezw.p
- signature: i64 <- vec(16,i8) immarg(i32)
  attributes: nounwind
  names:
    12-: ppc.altivec.vcntmbb
- signature: i64 <- vec(2,i64) immarg(i32)
  attributes: nounwind
  names:
    12-: ppc.altivec.vcntmbd
- signature: i64 <- vec(8,i16) immarg(i32)
  attributes: nounwind
  names:
    12-: ppc.altivec.vcntmbh
- signature: i64 <- vec(4,i32) immarg(i32)
  attributes: nounwind
  names:
    12-: ppc.altivec.vcntmbw
- signature: vec(4,i32) <- vec(4,float) i32
  attributes: nounwind
  names:
    -8: ppc.altivec.vctsxs ppc.altivec.vctuxs ppc.vsx.xvtstdcsp
- signature: vec(4,i32) <- vec(4,float) immarg(i32)
  attributes: nounwind
  names:
    9-: ppc.altivec.vctsxs ppc.altivec.vctuxs ppc.vsx.xvtstdcsp
- signature: vec(16,i8) <- vec(16,i8)
  attributes: nounwind
  names:
    23-: ppc.altivec.vupkhsntob ppc.altivec.vupklsntob
    21-: ppc.packed2national
    12-: ppc.altivec.vexpandbm ppc.altivec.vstribl ppc.altivec.vstribr ppc.vsx.xvcvbf16spn ppc.vsx.xvcvspbf16
    all: ppc.altivec.vgbbd
- signature: vec(8,i16) <- vec(8,i16)
  attributes: nounwind
  names:
    12-: ppc.altivec.vexpandhm ppc.altivec.vstrihl ppc.altivec.vstrihr
- signature: vec(1,i128) <- vec(1,i128)
  attributes: nounwind
  names:
    12-: ppc.altivec.vexpandqm
    all: ppc.altivec.vprtybq
- signature: vec(4,i32) <- vec(4,i32)
  attributes: nounwind
  names:
    12-: ppc.altivec.vexpandwm
    all: ppc.altivec.vprtybw
- signature: vec(4,float) <- vec(4,float)
  attributes: nounwind
  names:
    all: ppc.altivec.vexptefp ppc.altivec.vlogefp ppc.altivec.vrefp ppc.altivec.vrfim ppc.altivec.vrfin ppc.altivec.vrfip
      ppc.altivec.vrfiz ppc.altivec.vrsqrtefp ppc.vsx.xvcvsphp ppc.vsx.xvresp ppc.vsx.xvrspip ppc.vsx.xvrsqrtesp
- signature: vec(2,i64) <- vec(2,i64) vec(2,i64) i32
  attributes: nounwind
  names:
    12-: ppc.altivec.vextddvlx ppc.altivec.vextddvrx
- signature: vec(2,i64) <- vec(16,i8) vec(16,i8) i32
  attributes: nounwind
  names:
    12-: ppc.altivec.vextdubvlx ppc.altivec.vextdubvrx
- signature: vec(2,i64) <- vec(8,i16) vec(8,i16) i32
  attributes: nounwind
  names:
    12-: ppc.altivec.vextduhvlx ppc.altivec.vextduhvrx
- signature: vec(2,i64) <- vec(4,i32) vec(4,i32) i32
  attributes: nounwind
  names:
    12-: ppc.altivec.vextduwvlx ppc.altivec.vextduwvrx
- signature: i32 <- vec(2,i64)
  attributes: nounwind
  names:
    12-: ppc.altivec.vextractdm
- signature: i32 <- vec(8,i16)
  attributes: nounwind
  names:
    12-: ppc.altivec.vextracthm
- signature: i32 <- vec(1,i128)
  attributes: nounwind
  names:
    12-: ppc.altivec.vextractqm
- signature: i32 <- vec(4,i32)
  attributes: nounwind
  names:
    12-: ppc.altivec.vextractwm
- signature: vec(2,i64) <- vec(16,i8)
  attributes: nounwind
  names:
    12-: ppc.altivec.vextsb2d
- signature: vec(4,i32) <- vec(16,i8)
  attributes: nounwind
  names:
    12-: ppc.altivec.vextsb2w
- signature: vec(1,i128) <- vec(2,i64)
  attributes: nounwind
  names:
    12-: ppc.altivec.vextsd2q
- signature: vec(2,i64) <- vec(8,i16)
  attributes: nounwind
  names:
    12-: ppc.altivec.vextsh2d
- signature: vec(4,i32) <- vec(8,i16)
  attributes: nounwind
  names:
    12-: ppc.altivec.vextsh2w
    all: ppc.altivec.vupkhpx ppc.altivec.vupkhsh ppc.altivec.vupklpx ppc.altivec.vupklsh
- signature: vec(2,i64) <- vec(4,i32)
  attributes: nounwind
  names:
    12-: ppc.altivec.vextsw2d
    all: ppc.altivec.vupkhsw ppc.altivec.vupklsw
- signature: i64 <- vec(1,i128) immarg(i32)
  attributes: nounwind
  names:
    11-: ppc.altivec.vgnb
- signature: vec(16,i8) <- vec(16,i8) i64 i64
  attributes: nounwind
  names:
    11: ppc.altivec.vinsblx ppc.altivec.vinsbrx
- signature: vec(16,i8) <- vec(16,i8) i32 i32
  attributes: nounwind
  names:
    12-: ppc.altivec.vinsblx ppc.altivec.vinsbrx
- signature: vec(16,i8) <- vec(16,i8) i64 vec(16,i8)
  attributes: nounwind
  names:
    11: ppc.altivec.vinsbvlx ppc.altivec.vinsbvrx
- signature: vec(16,i8) <- vec(16,i8) i32 vec(16,i8)
  attributes: nounwind
  names:
    12-: ppc.altivec.vinsbvlx ppc.altivec.vinsbvrx
- signature: vec(2,i64) <- vec(2,i64) i64 immarg(i32)
  attributes: nounwind
  names:
    11-: ppc.altivec.vinsd
- signature: vec(2,i64) <- vec(2,i64) i64 i64
  attributes: nounwind
  names:
    11-: ppc.altivec.vinsdlx ppc.altivec.vinsdrx
- signature: vec(8,i16) <- vec(8,i16) i64 i64
  attributes: nounwind
  names:
    11: ppc.altivec.vinshlx ppc.altivec.vinshrx
- signature: vec(8,i16) <- vec(8,i16) i32 i32
  attributes: nounwind
  names:
    12-: ppc.altivec.vinshlx ppc.altivec.vinshrx
- signature: vec(8,i16) <- vec(8,i16) i64 vec(8,i16)
  attributes: nounwind
  names:
    11: ppc.altivec.vinshvlx ppc.altivec.vinshvrx
- signature: vec(8,i16) <- vec(8,i16) i32 vec(8,i16)
  attributes: nounwind
  names:
    12-: ppc.altivec.vinshvlx ppc.altivec.vinshvrx
- signature: vec(4,i32) <- vec(4,i32) i64 immarg(i32)
  attributes: nounwind
  names:
    11: ppc.altivec.vinsw
- signature: vec(4,i32) <- vec(4,i32) i32 immarg(i32)
  attributes: nounwind
  names:
    12-: ppc.altivec.vinsw
- signature: vec(4,i32) <- vec(4,i32) i64 i64
  attributes: nounwind
  names:
    11: ppc.altivec.vinswlx ppc.altivec.vinswrx
- signature: vec(4,i32) <- vec(4,i32) i64 vec(4,i32)
  attributes: nounwind
  names:
    11: ppc.altivec.vinswvlx ppc.altivec.vinswvrx
- signature: vec(4,i32) <- vec(4,i32) i32 vec(4,i32)
  attributes: nounwind
  names:
    12-: ppc.altivec.vinswvlx ppc.altivec.vinswvrx
- signature: vec(4,float) <- vec(4,float) vec(4,float) vec(4,float)
  attributes: nounwind
  names:
    all: ppc.altivec.vmaddfp ppc.altivec.vnmsubfp
- signature: vec(4,float) <- vec(4,float) vec(4,float)
  attributes: nounwind
  names:
    all: ppc.altivec.vmaxfp ppc.altivec.vminfp ppc.vsx.xvdivsp ppc.vsx.xvmaxsp ppc.vsx.xvminsp
- signature: vec(8,i16) <- vec(8,i16) vec(8,i16) vec(8,i16)
  attributes: nounwind
  names:
    11-: ppc.vsx.xxblendvh
    all: ppc.altivec.vmhaddshs ppc.altivec.vmhraddshs ppc.altivec.vmladduhm
- signature: vec(1,i128) <- vec(2,i64) vec(2,i64) vec(1,i128)
  attributes: nounwind
  names:
    12-: ppc.altivec.vmsumcud
    11-: ppc.altivec.vmsumudm
- signature: vec(4,i32) <- vec(16,i8) vec(16,i8) vec(4,i32)
  attributes: nounwind
  names:
    all: ppc.altivec.vmsummbm ppc.altivec.vmsumubm
- signature: vec(4,i32) <- vec(8,i16) vec(8,i16) vec(4,i32)
  attributes: nounwind
  names:
    all: ppc.altivec.vmsumshm ppc.altivec.vmsumshs ppc.altivec.vmsumuhm ppc.altivec.vmsumuhs
- signature: vec(8,i16) <- vec(16,i8) vec(16,i8)
  attributes: nounwind
  names:
    all: ppc.altivec.vmulesb ppc.altivec.vmuleub ppc.altivec.vmulosb ppc.altivec.vmuloub
- signature: vec(1,i128) <- vec(2,i64) vec(2,i64)
  attributes: nounwind
  names:
    12-: ppc.altivec.vmulesd ppc.altivec.vmuleud ppc.altivec.vmulosd ppc.altivec.vmuloud
- signature: vec(4,i32) <- vec(8,i16) vec(8,i16)
  attributes: nounwind
  names:
    all: ppc.altivec.vmulesh ppc.altivec.vmuleuh ppc.altivec.vmulosh ppc.altivec.vmulouh
- signature: vec(2,i64) <- vec(4,i32) vec(4,i32)
  attributes: nounwind
  names:
    all: ppc.altivec.vmulesw ppc.altivec.vmuleuw ppc.altivec.vmulosw ppc.altivec.vmulouw
- signature: vec(4,i32) <- vec(4,i32) vec(4,i32) vec(16,i8)
  attributes: nounwind
  names:
    all: ppc.altivec.vperm
- signature: vec(8,i16) <- vec(4,i32) vec(4,i32)
  attributes: nounwind
  names:
    all: ppc.altivec.vpkpx ppc.altivec.vpkswss ppc.altivec.vpkswus ppc.altivec.vpkuwus
- signature: vec(4,i32) <- vec(2,i64) vec(2,i64)
  attributes: nounwind
  names:
    all: ppc.altivec.vpksdss ppc.altivec.vpksdus ppc.altivec.vpkudus
- signature: vec(16,i8) <- vec(8,i16) vec(8,i16)
  attributes: nounwind
  names:
    all: ppc.altivec.vpkshss ppc.altivec.vpkshus ppc.altivec.vpkuhus
- signature: vec(2,i64) <- vec(2,i64) vec(2,i64) vec(2,i64)
  attributes: nounwind
  names:
    11-: ppc.vsx.xxblendvd
    all: ppc.altivec.vrldmi
- signature: vec(4,i32) <- vec(4,i32) vec(4,i32) vec(4,i32)
  attributes: nounwind
  names:
    11-: ppc.vsx.xxblendvw
    all: ppc.altivec.vrlwmi ppc.altivec.vsel
- signature: vec(16,i8) <- vec(16,i8) vec(16,i8) immarg(i32)
  attributes: nounwind
  names:
    23-: ppc.galois.field.mult ppc.xxmulmul ppc.xxssumudm ppc.xxssumudmc
    14-: ppc.bcdadd ppc.bcdsub
    11-: ppc.altivec.vsldbi ppc.altivec.vsrdbi
- signature: i32 <- i32 vec(16,i8)
  attributes: nounwind
  names:
    12-: ppc.altivec.vstribl.p ppc.altivec.vstribr.p
- signature: i32 <- i32 vec(8,i16)
  attributes: nounwind
  names:
    12-: ppc.altivec.vstrihl.p ppc.altivec.vstrihr.p
- signature: vec(4,i32) <- vec(16,i8) vec(4,i32)
  attributes: nounwind
  names:
    all: ppc.altivec.vsum4sbs ppc.altivec.vsum4ubs
- signature: vec(4,i32) <- vec(8,i16) vec(4,i32)
  attributes: nounwind
  names:
    all: ppc.altivec.vsum4shs
- signature: vec(8,i16) <- vec(16,i8)
  attributes: nounwind
  names:
    all: ppc.altivec.vupkhsb ppc.altivec.vupklsb
- signature: vec(16,i8) <- vec(16,i8) immarg(i32)
  attributes: nounwind
  names:
    23-: ppc.altivec.vupkint4tobf16 ppc.altivec.vupkint4tofp32 ppc.altivec.vupkint8tobf16 ppc.altivec.vupkint8tofp32
    22-: ppc.bcdsetsign
    21-: ppc.national2packed ppc.packed2zoned ppc.zoned2packed
- signature: i64 <- ptr i64 immarg(i32)
  attributes: nounwind
  names:
    22-: ppc.amo.ldat
- signature: i64 <- ptr immarg(i32)
  attributes: nounwind
  names:
    23-: ppc.amo.ldat.cond
- signature: i64 <- ptr i64 i64
  attributes: nounwind
  names:
    23-: ppc.amo.ldat.csne
- signature: i32 <- ptr i32 immarg(i32)
  attributes: nounwind
  names:
    22-: ppc.amo.lwat
- signature: i32 <- ptr immarg(i32)
  attributes: nounwind
  names:
    23-: ppc.amo.lwat.cond
- signature: i32 <- ptr i32 i32
  attributes: nounwind
  names:
    23-: ppc.amo.lwat.csne
- signature: void <- ptr i64 immarg(i32)
  attributes: nounwind
  names:
    23-: ppc.amo.stdat
- signature: void <- ptr i32 immarg(i32)
  attributes: nounwind
  names:
    23-: ppc.amo.stwat
- signature: struct(i64,i64) <- ptr
  attributes: nounwind
  names:
    14-: ppc.atomic.load.i128
- signature: void <- i64 i64 ptr
  attributes: nounwind
  names:
    14-: ppc.atomic.store.i128
- signature: struct(i64,i64) <- ptr i64 i64
  attributes: nounwind
  names:
    13-: ppc.atomicrmw.add.i128 ppc.atomicrmw.and.i128 ppc.atomicrmw.nand.i128 ppc.atomicrmw.or.i128 ppc.atomicrmw.sub.i128
      ppc.atomicrmw.xchg.i128 ppc.atomicrmw.xor.i128
- signature: i32 <- immarg(i32) vec(16,i8) vec(16,i8)
  attributes: nounwind
  names:
    14-: ppc.bcdadd.p ppc.bcdsub.p
- signature: vec(16,i8) <- vec(16,i8) i32 immarg(i32)
  attributes: nounwind
  names:
    23-: ppc.bcdshift ppc.bcdshiftround ppc.bcdtruncate
- signature: vec(1024,i1) <- vec(16,i8) vec(16,i8) vec(16,i8) vec(16,i8) vec(16,i8) vec(16,i8) vec(16,i8) vec(16,i8)
  attributes: nounwind
  names:
    22: ppc.mma.build.dmr
    23-: ppc.build.dmr
- signature: i32 <- i32
  attributes: nounwind
  names:
    -8: ppc.tbegin ppc.tend
    20-: ppc.cbcdtd ppc.cdtbcd
    all: ppc.tabort ppc.treclaim ppc.tsr
- signature: i64 <- i64
  attributes: nounwind
  names:
    11-12: ppc.popcntb
    20-: ppc.cbcdtdd ppc.cdtbcdd
- signature: void <- any(int)
  attributes: nounwind
  names:
    -10: ppc.mtctr
    -14: ppc.cfence
- signature: void <- any
  attributes: nounwind
  names:
    15-: ppc.cfence
- signature: any(int) <- any(int) any(int)
  attributes: nounwind
  names:
    13-: ppc.cmpb
- signature: i32 <- immarg(i32) i32 i32
  attributes: nounwind
  names:
    13-: ppc.cmprb
- signature: struct(i64,i64) <- ptr i64 i64 i64 i64
  attributes: nounwind
  names:
    13-: ppc.cmpxchg.i128
- signature: i32 <- double double
  attributes: nounwind
  names:
    14-: ppc.compare.exp.eq ppc.compare.exp.gt ppc.compare.exp.lt ppc.compare.exp.uo
- signature: ppc_fp128 <- fp128
  attributes: nounwind
  names:
    14-: ppc.convert.f128.to.ppcf128
- signature: fp128 <- ppc_fp128
  attributes: nounwind
  names:
    14-: ppc.convert.ppcf128.to.f128
- signature: i64 <-
  attributes: nounwind
  names:
    12-: ppc.darn ppc.darnraw
    all: ppc.get.texasr ppc.get.texasru ppc.get.tfhar ppc.get.tfiar ppc.ttest
- signature: i32 <-
  attributes: nounwind
  names:
    13-: ppc.mfmsr ppc.mftbu
    12-: ppc.darn32
    all: ppc.tcheck ppc.tendall ppc.trechkpt ppc.tresume ppc.tsuspend
- signature: void <- ptr
  attributes: nounwind
  names:
    13-: ppc.dcbtstt ppc.dcbtt ppc.icbt
    12-: ppc.dcbfps ppc.dcbstps
    11-: ppc.dcbfl ppc.dcbflp
    all: ppc.dcba ppc.dcbf ppc.dcbi ppc.dcbst ppc.dcbt ppc.dcbtst ppc.dcbz ppc.dcbzl
- signature: void <- ptr immarg(i32)
  attributes: nounwind
  names:
    11-: ppc.dcbt.with.hint ppc.dcbtst.with.hint
- signature: void <- ptr vec(1024,i1)
  attributes: nounwind
  names:
    22: ppc.mma.disassemble.dmr
    23-: ppc.disassemble.dmr
- signature: vec(1024,i1) <- vec(1024,i1)
  attributes: nounwind
  names:
    21-22: ppc.mma.dmmr
    23-: ppc.dmmr
- signature: vec(1024,i1) <-
  attributes: nounwind
  names:
    21-22: ppc.mma.dmsetdmrz
    23-: ppc.dmsetdmrz
- signature: vec(1024,i1) <- vec(1024,i1) vec(1024,i1) immarg(i32)
  attributes: nounwind
  names:
    21-22: ppc.mma.dmsha2hash
    23-: ppc.dmsha2hash
- signature: vec(2048,i1) <- vec(2048,i1) immarg(i32)
  attributes: nounwind
  names:
    21-22: ppc.mma.dmsha3hash
    23-: ppc.dmsha3hash
- signature: vec(1024,i1) <- vec(1024,i1) vec(1024,i1)
  attributes: nounwind
  names:
    21-22: ppc.mma.dmxor
    23-: ppc.dmxor
- signature: vec(1024,i1) <- vec(1024,i1) vec(16,i8) immarg(i32) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    21-22: ppc.mma.dmxxshapad
    23-: ppc.dmxxshapad
- signature: i32 <- double
  attributes: nounwind
  names:
    13-: ppc.extract.exp
- signature: i64 <- double
  attributes: nounwind
  names:
    13-: ppc.extract.sig
- signature: double <- double
  attributes: nounwind
  names:
    15-: ppc.fnabs
    13-: ppc.fcfid ppc.fcfud ppc.fctid ppc.fctidz ppc.fctiw ppc.fctiwz ppc.fctudz ppc.fctuwz ppc.fre ppc.frsqrte
    12-: ppc.setflm
- signature: i32 <- immarg(i32)
  attributes: nounwind
  names:
    19-: ppc.fixed.addr.ld
    9-: ppc.tbegin ppc.tend
- signature: fp128 <- fp128 fp128 fp128
  attributes: nounwind
  names:
    7-: ppc.fmaf128.round.to.odd
- signature: double <- double double double
  attributes: nounwind
  names:
    13-14: ppc.fnmsub
    13-: ppc.fmsub ppc.fnmadd ppc.fsel
- signature: float <- float float float
  attributes: nounwind
  names:
    13-14: ppc.fnmsubs
    13-: ppc.fmsubs ppc.fnmadds ppc.fsels
- signature: float <- float
  attributes: nounwind
  names:
    15-: ppc.fnabss
    13-: ppc.fres ppc.frsqrtes
- signature: any(float) <- same(0) same(0) same(0)
  attributes: nounwind
  names:
    15-: ppc.fnmsub
- signature: double <- double i64
  attributes: nounwind
  names:
    13-: ppc.insert.exp
- signature: i1 <-
  attributes: nounwind
  names:
    -10: ppc.is.decremented.ctr.nonzero
- signature: i32 <- ptr
  attributes: nounwind
  names:
    21-: ppc.lbarx ppc.lharx ppc.lwarx
    13-: ppc.load2r ppc.load4r
- signature: i64 <- ptr
  attributes: nounwind
  names:
    21-: ppc.ldarx
    13-: ppc.load8r
- signature: i64 <- i64 i64 i64
  attributes: nounwind
  names:
    13-: ppc.maddhd ppc.maddhdu ppc.maddld
- signature: ppc_fp128 <- ppc_fp128 ppc_fp128 ppc_fp128 ...
  attributes: nounwind
  names:
    15-: ppc.maxfe ppc.minfe
- signature: double <- double double double ...
  attributes: nounwind
  names:
    15-: ppc.maxfl ppc.minfl
- signature: float <- float float float ...
  attributes: nounwind
  names:
    15-: ppc.maxfs ppc.minfs
- signature: double <-
  attributes: nounwind
  names:
    18-: ppc.mffsl
    12-: ppc.readflm
- signature: any(int) <- immarg(i32)
  attributes: nounwind
  names:
    13-: ppc.mfspr
- signature: vec(512,i1) <- vec(16,i8) vec(16,i8) vec(16,i8) vec(16,i8)
  attributes: nounwind
  names:
    12-: ppc.mma.assemble.acc
- signature: struct(vec(16,i8),vec(16,i8),vec(16,i8),vec(16,i8)) <- vec(512,i1)
  attributes: nounwind
  names:
    12-: ppc.mma.disassemble.acc
- signature: vec(1024,i1) <- vec(256,i1) vec(16,i8)
  attributes: nounwind
  names:
    21-: ppc.mma.dmxvbf16gerx2 ppc.mma.dmxvf16gerx2 ppc.mma.dmxvi8gerx4
- signature: vec(1024,i1) <- vec(1024,i1) vec(256,i1) vec(16,i8)
  attributes: nounwind
  names:
    21-: ppc.mma.dmxvbf16gerx2nn ppc.mma.dmxvbf16gerx2np ppc.mma.dmxvbf16gerx2pn ppc.mma.dmxvbf16gerx2pp ppc.mma.dmxvf16gerx2nn
      ppc.mma.dmxvf16gerx2np ppc.mma.dmxvf16gerx2pn ppc.mma.dmxvf16gerx2pp ppc.mma.dmxvi8gerx4pp ppc.mma.dmxvi8gerx4spp
- signature: vec(256,i1) <- vec(1024,i1) i32
  attributes: nounwind
  names:
    21-: ppc.mma.dmxxextfdmr256
- signature: struct(vec(256,i1),vec(256,i1)) <- vec(1024,i1) i32
  attributes: nounwind
  names:
    21-: ppc.mma.dmxxextfdmr512
- signature: vec(1024,i1) <- vec(1024,i1) vec(256,i1) i32
  attributes: nounwind
  names:
    21-: ppc.mma.dmxxinstdmr256
- signature: vec(1024,i1) <- vec(1024,i1) vec(256,i1) vec(256,i1) i32
  attributes: nounwind
  names:
    21-: ppc.mma.dmxxinstdmr512
- signature: vec(1024,i1) <- vec(256,i1) vec(16,i8) i32 i32 i32
  attributes: nounwind
  names:
    21-: ppc.mma.pmdmxvbf16gerx2 ppc.mma.pmdmxvf16gerx2 ppc.mma.pmdmxvi8gerx4
- signature: vec(1024,i1) <- vec(1024,i1) vec(256,i1) vec(16,i8) i32 i32 i32
  attributes: nounwind
  names:
    21-: ppc.mma.pmdmxvbf16gerx2nn ppc.mma.pmdmxvbf16gerx2np ppc.mma.pmdmxvbf16gerx2pn ppc.mma.pmdmxvbf16gerx2pp
      ppc.mma.pmdmxvf16gerx2nn ppc.mma.pmdmxvf16gerx2np ppc.mma.pmdmxvf16gerx2pn ppc.mma.pmdmxvf16gerx2pp
      ppc.mma.pmdmxvi8gerx4pp ppc.mma.pmdmxvi8gerx4spp
- signature: vec(512,i1) <- vec(16,i8) vec(16,i8) i32 i32 i32
  attributes: nounwind
  names:
    12-: ppc.mma.pmxvbf16ger2 ppc.mma.pmxvf16ger2 ppc.mma.pmxvi16ger2 ppc.mma.pmxvi16ger2s ppc.mma.pmxvi4ger8 ppc.mma.pmxvi8ger4
- signature: vec(512,i1) <- vec(512,i1) vec(16,i8) vec(16,i8) i32 i32 i32
  attributes: nounwind
  names:
    12-: ppc.mma.pmxvbf16ger2nn ppc.mma.pmxvbf16ger2np ppc.mma.pmxvbf16ger2pn ppc.mma.pmxvbf16ger2pp ppc.mma.pmxvf16ger2nn
      ppc.mma.pmxvf16ger2np ppc.mma.pmxvf16ger2pn ppc.mma.pmxvf16ger2pp ppc.mma.pmxvi16ger2pp ppc.mma.pmxvi16ger2spp
      ppc.mma.pmxvi4ger8pp ppc.mma.pmxvi8ger4pp ppc.mma.pmxvi8ger4spp
- signature: vec(512,i1) <- vec(16,i8) vec(16,i8) i32 i32
  attributes: nounwind
  names:
    12-: ppc.mma.pmxvf32ger
- signature: vec(512,i1) <- vec(512,i1) vec(16,i8) vec(16,i8) i32 i32
  attributes: nounwind
  names:
    12-: ppc.mma.pmxvf32gernn ppc.mma.pmxvf32gernp ppc.mma.pmxvf32gerpn ppc.mma.pmxvf32gerpp
- signature: vec(512,i1) <- vec(256,i1) vec(16,i8) i32 i32
  attributes: nounwind
  names:
    12-: ppc.mma.pmxvf64ger
- signature: vec(512,i1) <- vec(512,i1) vec(256,i1) vec(16,i8) i32 i32
  attributes: nounwind
  names:
    12-: ppc.mma.pmxvf64gernn ppc.mma.pmxvf64gernp ppc.mma.pmxvf64gerpn ppc.mma.pmxvf64gerpp
- signature: vec(512,i1) <- vec(16,i8) vec(16,i8)
  attributes: nounwind
  names:
    12-: ppc.mma.xvbf16ger2 ppc.mma.xvf16ger2 ppc.mma.xvf32ger ppc.mma.xvi16ger2 ppc.mma.xvi16ger2s ppc.mma.xvi4ger8
      ppc.mma.xvi8ger4
- signature: vec(512,i1) <- vec(512,i1) vec(16,i8) vec(16,i8)
  attributes: nounwind
  names:
    12-: ppc.mma.xvbf16ger2nn ppc.mma.xvbf16ger2np ppc.mma.xvbf16ger2pn ppc.mma.xvbf16ger2pp ppc.mma.xvf16ger2nn
      ppc.mma.xvf16ger2np ppc.mma.xvf16ger2pn ppc.mma.xvf16ger2pp ppc.mma.xvf32gernn ppc.mma.xvf32gernp ppc.mma.xvf32gerpn
      ppc.mma.xvf32gerpp ppc.mma.xvi16ger2pp ppc.mma.xvi16ger2spp ppc.mma.xvi4ger8pp ppc.mma.xvi8ger4pp ppc.mma.xvi8ger4spp
- signature: vec(512,i1) <- vec(256,i1) vec(16,i8)
  attributes: nounwind
  names:
    12-: ppc.mma.xvf64ger
- signature: vec(512,i1) <- vec(512,i1) vec(256,i1) vec(16,i8)
  attributes: nounwind
  names:
    12-: ppc.mma.xvf64gernn ppc.mma.xvf64gernp ppc.mma.xvf64gerpn ppc.mma.xvf64gerpp
- signature: vec(512,i1) <- vec(512,i1)
  attributes: nounwind
  names:
    12-: ppc.mma.xxmfacc ppc.mma.xxmtacc
- signature: vec(512,i1) <-
  attributes: nounwind
  names:
    12-: ppc.mma.xxsetaccz
- signature: void <- immarg(i32)
  attributes: nounwind
  names:
    13-: ppc.mtfsb0 ppc.mtfsb1
- signature: void <- immarg(i32) double
  attributes: nounwind
  names:
    13-: ppc.mtfsf
- signature: void <- immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    13-: ppc.mtfsfi
- signature: void <- immarg(i32) any(int)
  attributes: nounwind
  names:
    13-: ppc.mtspr
- signature: ppc_fp128 <- double double
  attributes: nounwind
  names:
    14-: ppc.pack.longdouble
- signature: any(int) <- any(int)
  attributes: nounwind
  names:
    13-: ppc.popcntb
- signature: vec(4,double) <- vec(4,double)
  attributes: nounwind
  names:
    -11: ppc.qpx.qvfabs ppc.qpx.qvfcfid ppc.qpx.qvfcfids ppc.qpx.qvfcfidu ppc.qpx.qvfcfidus ppc.qpx.qvfctid ppc.qpx.qvfctidu
      ppc.qpx.qvfctiduz ppc.qpx.qvfctidz ppc.qpx.qvfctiw ppc.qpx.qvfctiwu ppc.qpx.qvfctiwuz ppc.qpx.qvfctiwz ppc.qpx.qvfnabs
      ppc.qpx.qvfneg ppc.qpx.qvfre ppc.qpx.qvfres ppc.qpx.qvfrim ppc.qpx.qvfrin ppc.qpx.qvfrip ppc.qpx.qvfriz ppc.qpx.qvfrsp
      ppc.qpx.qvfrsqrte ppc.qpx.qvfrsqrtes
- signature: vec(4,double) <- vec(4,double) vec(4,double)
  attributes: nounwind
  names:
    -11: ppc.qpx.qvfadd ppc.qpx.qvfadds ppc.qpx.qvfcmpeq ppc.qpx.qvfcmpgt ppc.qpx.qvfcmplt ppc.qpx.qvfcpsgn ppc.qpx.qvfmul
      ppc.qpx.qvfmuls ppc.qpx.qvfsub ppc.qpx.qvfsubs ppc.qpx.qvftstnan ppc.qpx.qvfxmul ppc.qpx.qvfxmuls
- signature: vec(4,double) <- vec(4,double) vec(4,double) i32
  attributes: nounwind
  names:
    -11: ppc.qpx.qvflogical
- signature: vec(4,double) <- vec(4,double) vec(4,double) vec(4,double)
  attributes: nounwind
  names:
    -11: ppc.qpx.qvfmadd ppc.qpx.qvfmadds ppc.qpx.qvfmsub ppc.qpx.qvfmsubs ppc.qpx.qvfnmadd ppc.qpx.qvfnmadds ppc.qpx.qvfnmsub
      ppc.qpx.qvfnmsubs ppc.qpx.qvfperm ppc.qpx.qvfsel ppc.qpx.qvfxmadd ppc.qpx.qvfxmadds ppc.qpx.qvfxxcpnmadd
      ppc.qpx.qvfxxcpnmadds ppc.qpx.qvfxxmadd ppc.qpx.qvfxxmadds ppc.qpx.qvfxxnpmadd ppc.qpx.qvfxxnpmadds
- signature: vec(4,double) <- i32
  attributes: nounwind
  names:
    -11: ppc.qpx.qvgpci
- signature: vec(4,double) <- ptr
  attributes: nounwind
  names:
    -11: ppc.qpx.qvlfcd ppc.qpx.qvlfcda ppc.qpx.qvlfcs ppc.qpx.qvlfcsa ppc.qpx.qvlfd ppc.qpx.qvlfda ppc.qpx.qvlfiwa
      ppc.qpx.qvlfiwaa ppc.qpx.qvlfiwz ppc.qpx.qvlfiwza ppc.qpx.qvlfs ppc.qpx.qvlfsa ppc.qpx.qvlpcld ppc.qpx.qvlpcls
      ppc.qpx.qvlpcrd ppc.qpx.qvlpcrs
- signature: void <- vec(4,double) ptr
  attributes: nounwind
  names:
    -11: ppc.qpx.qvstfcd ppc.qpx.qvstfcda ppc.qpx.qvstfcs ppc.qpx.qvstfcsa ppc.qpx.qvstfd ppc.qpx.qvstfda ppc.qpx.qvstfiw
      ppc.qpx.qvstfiwa ppc.qpx.qvstfs ppc.qpx.qvstfsa
- signature: i64 <- i64 i64 immarg(i32) immarg(i64)
  attributes: nounwind
  names:
    19-: ppc.rldimi
- signature: i32 <- i32 i32 immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    19-: ppc.rlwimi
- signature: i32 <- i32 i32 immarg(i32)
  attributes: nounwind
  names:
    19-: ppc.rlwnm
- signature: i64 <- fp128
  attributes: nounwind
  names:
    8-: ppc.scalar.extract.expq
- signature: fp128 <- fp128 i64
  attributes: nounwind
  names:
    8-: ppc.scalar.insert.exp.qp
- signature: void <- i64
  attributes: nounwind
  names:
    13-: ppc.trapd
    all: ppc.set.texasr ppc.set.texasru ppc.set.tfhar ppc.set.tfiar
- signature: double <- i32
  attributes: nounwind
  names:
    9-: ppc.setrnd
- signature: fp128 <- fp128
  attributes: nounwind
  names:
    7-: ppc.sqrtf128.round.to.odd
- signature: i32 <- ptr i32
  attributes: nounwind
  names:
    13-: ppc.stbcx ppc.sthcx ppc.stwcx
- signature: i32 <- ptr i64
  attributes: nounwind
  names:
    13-: ppc.stdcx
- signature: void <- ptr double
  attributes: nounwind
  names:
    13-: ppc.stfiw
- signature: void <- i32 ptr
  attributes: nounwind
  names:
    13-: ppc.store2r ppc.store4r
- signature: void <- i64 ptr
  attributes: nounwind
  names:
    13-: ppc.store8r
- signature: i32 <- i32 i32 i32
  attributes: nounwind
  names:
    all: ppc.tabortdc ppc.tabortdci ppc.tabortwc ppc.tabortwci
- signature: void <- i64 i64 immarg(i32)
  attributes: nounwind
  names:
    13-: ppc.tdw
- signature: i32 <- any(float) immarg(i32)
  attributes: nounwind
  names:
    16-: ppc.test.data.class
- signature: i32 <- double immarg(i32)
  attributes: nounwind
  names:
    14-15: ppc.test.data.class.d
- signature: i32 <- float immarg(i32)
  attributes: nounwind
  names:
    14-15: ppc.test.data.class.f
- signature: double <- fp128
  attributes: nounwind
  names:
    7-: ppc.truncf128.round.to.odd
- signature: void <- i32 i32 immarg(i32)
  attributes: nounwind
  names:
    13-: ppc.tw
- signature: double <- ppc_fp128 i32
  attributes: nounwind
  names:
    14-: ppc.unpack.longdouble
- signature: vec(256,i1) <- vec(16,i8) vec(16,i8)
  attributes: nounwind
  names:
    12-: ppc.vsx.assemble.pair
- signature: struct(vec(16,i8),vec(16,i8)) <- vec(256,i1)
  attributes: nounwind
  names:
    12-: ppc.vsx.disassemble.pair
- signature: vec(2,double) <- ptr
  attributes: nounwind
  names:
    all: ppc.vsx.lxvd2x ppc.vsx.lxvd2x.be
- signature: vec(4,i32) <- ptr i64
  attributes: nounwind
  names:
    22-: ppc.vsx.lxvrl ppc.vsx.lxvrll
    all: ppc.vsx.lxvl ppc.vsx.lxvll
- signature: vec(256,i1) <- ptr
  attributes: nounwind
  names:
    12-: ppc.vsx.lxvp
- signature: vec(256,i1) <- ptr i64
  attributes: nounwind
  names:
    22-: ppc.vsx.lxvprl ppc.vsx.lxvprll
- signature: void <- vec(2,double) ptr
  attributes: nounwind
  names:
    all: ppc.vsx.stxvd2x ppc.vsx.stxvd2x.be
- signature: void <- vec(4,i32) ptr i64
  attributes: nounwind
  names:
    22-: ppc.vsx.stxvrl ppc.vsx.stxvrll
    all: ppc.vsx.stxvl ppc.vsx.stxvll
- signature: void <- vec(256,i1) ptr
  attributes: nounwind
  names:
    12-: ppc.vsx.stxvp
- signature: void <- vec(256,i1) ptr i64
  attributes: nounwind
  names:
    22-: ppc.vsx.stxvprl ppc.vsx.stxvprll
- signature: double <- double double
  attributes: nounwind
  names:
    all: ppc.vsx.xsmaxdp ppc.vsx.xsmindp
- signature: vec(2,i64) <- vec(2,double) vec(2,double)
  attributes: nounwind
  names:
    all: ppc.vsx.xvcmpeqdp ppc.vsx.xvcmpgedp ppc.vsx.xvcmpgtdp
- signature: i32 <- i32 vec(2,double) vec(2,double)
  attributes: nounwind
  names:
    all: ppc.vsx.xvcmpeqdp.p ppc.vsx.xvcmpgedp.p ppc.vsx.xvcmpgtdp.p
- signature: vec(4,float) <- vec(2,double)
  attributes: nounwind
  names:
    all: ppc.vsx.xvcvdpsp
- signature: vec(4,i32) <- vec(2,double)
  attributes: nounwind
  names:
    all: ppc.vsx.xvcvdpsxws ppc.vsx.xvcvdpuxws
- signature: vec(4,float) <- vec(8,i16)
  attributes: nounwind
  names:
    all: ppc.vsx.xvcvhpsp
- signature: vec(2,double) <- vec(4,float)
  attributes: nounwind
  names:
    all: ppc.vsx.xvcvspdp
- signature: vec(2,i64) <- vec(4,float)
  attributes: nounwind
  names:
    13-: ppc.vsx.xvcvspsxds ppc.vsx.xvcvspuxds
- signature: vec(4,float) <- vec(2,i64)
  attributes: nounwind
  names:
    all: ppc.vsx.xvcvsxdsp ppc.vsx.xvcvuxdsp
- signature: vec(2,double) <- vec(4,i32)
  attributes: nounwind
  names:
    all: ppc.vsx.xvcvsxwdp ppc.vsx.xvcvuxwdp
- signature: vec(2,double) <- vec(2,double) vec(2,double)
  attributes: nounwind
  names:
    all: ppc.vsx.xvdivdp ppc.vsx.xvmaxdp ppc.vsx.xvmindp
- signature: vec(2,double) <- vec(2,i64) vec(2,i64)
  attributes: nounwind
  names:
    all: ppc.vsx.xviexpdp
- signature: vec(4,float) <- vec(4,i32) vec(4,i32)
  attributes: nounwind
  names:
    all: ppc.vsx.xviexpsp
- signature: vec(2,double) <- vec(2,double)
  attributes: nounwind
  names:
    all: ppc.vsx.xvrdpip ppc.vsx.xvredp ppc.vsx.xvrsqrtedp
- signature: i32 <- vec(2,double) vec(2,double)
  attributes: nounwind
  names:
    12-: ppc.vsx.xvtdivdp
- signature: i32 <- vec(4,float) vec(4,float)
  attributes: nounwind
  names:
    12-: ppc.vsx.xvtdivsp
- signature: i32 <- vec(16,i8) i1
  attributes: nounwind
  names:
    11: ppc.vsx.xvtlsbb
- signature: i32 <- vec(16,i8) i32
  attributes: nounwind
  names:
    12-: ppc.vsx.xvtlsbb
- signature: i32 <- vec(2,double)
  attributes: nounwind
  names:
    12-: ppc.vsx.xvtsqrtdp
- signature: i32 <- vec(4,float)
  attributes: nounwind
  names:
    12-: ppc.vsx.xvtsqrtsp
- signature: vec(2,i64) <- vec(2,double) i32
  attributes: nounwind
  names:
    -8: ppc.vsx.xvtstdcdp
- signature: vec(2,i64) <- vec(2,double) immarg(i32)
  attributes: nounwind
  names:
    9-: ppc.vsx.xvtstdcdp
- signature: vec(2,i64) <- vec(2,double)
  attributes: nounwind
  names:
    all: ppc.vsx.xvxexpdp ppc.vsx.xvxsigdp
- signature: vec(4,i32) <- vec(4,float)
  attributes: nounwind
  names:
    all: ppc.vsx.xvxexpsp ppc.vsx.xvxsigsp
- signature: vec(2,i64) <- vec(2,i64) vec(2,i64) vec(2,i64) immarg(i32)
  attributes: nounwind
  names:
    11-: ppc.vsx.xxeval
- signature: vec(2,i64) <- vec(2,i64) i32
  attributes: nounwind
  names:
    11-: ppc.vsx.xxgenpcvdm
    all: ppc.vsx.xxextractuw
- signature: vec(8,i16) <- vec(8,i16) i32
  attributes: nounwind
  names:
    11-: ppc.vsx.xxgenpcvhm
- signature: vec(4,i32) <- vec(4,i32) i32
  attributes: nounwind
  names:
    11-: ppc.vsx.xxgenpcvwm
- signature: vec(4,i32) <- vec(4,i32) vec(2,i64) i32
  attributes: nounwind
  names:
    all: ppc.vsx.xxinsertw
- signature: vec(16,i8) <- vec(16,i8) vec(16,i8) vec(16,i8) immarg(i32)
  attributes: nounwind
  names:
    23-: ppc.xxssumudmcext
    11-: ppc.vsx.xxpermx
- signature: vec(16,i8) <- vec(16,i8) vec(16,i8) immarg(i32) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    23-: ppc.xxmulmulhiadd
- signature: vec(16,i8) <- vec(16,i8) vec(16,i8) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    23-: ppc.xxmulmulloadd
