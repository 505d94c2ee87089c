# Written by gen/import; docs/spec.md describes the notation.
- signature: i32 <- immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    11-: arm.cde.cx1
- signature: i32 <- immarg(i32) i32 immarg(i32)
  attributes: nounwind
  names:
    11-: arm.cde.cx1a arm.cde.cx2
- signature: struct(i32,i32) <- immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    11-: arm.cde.cx1d
- signature: struct(i32,i32) <- immarg(i32) i32 i32 immarg(i32)
  attributes: nounwind
  names:
    11-: arm.cde.cx1da arm.cde.cx3d
- signature: i32 <- immarg(i32) i32 i32 immarg(i32)
  attributes: nounwind
  names:
    11-: arm.cde.cx2a arm.cde.cx3
- signature: struct(i32,i32) <- immarg(i32) i32 immarg(i32)
  attributes: nounwind
  names:
    11-: arm.cde.cx2d
- signature: struct(i32,i32) <- immarg(i32) i32 i32 i32 immarg(i32)
  attributes: nounwind
  names:
    11-: arm.cde.cx2da
- signature: i32 <- immarg(i32) i32 i32 i32 immarg(i32)
  attributes: nounwind
  names:
    11-: arm.cde.cx3a
- signature: struct(i32,i32) <- immarg(i32) i32 i32 i32 i32 immarg(i32)
  attributes: nounwind
  names:
    11-: arm.cde.cx3da
- signature: any(float) <- immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    11-: arm.cde.vcx1
- signature: any(float) <- immarg(i32) same(0) immarg(i32)
  attributes: nounwind
  names:
    11-: arm.cde.vcx1a arm.cde.vcx2
- signature: vec(16,i8) <- immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    11-: arm.cde.vcx1q
- signature: any(vector) <- immarg(i32) same(0) immarg(i32) any(vector)
  attributes: nounwind
  names:
    11-: arm.cde.vcx1q.predicated arm.cde.vcx1qa.predicated
- signature: vec(16,i8) <- immarg(i32) vec(16,i8) immarg(i32)
  attributes: nounwind
  names:
    11-: arm.cde.vcx1qa arm.cde.vcx2q
- signature: any(float) <- immarg(i32) same(0) same(0) immarg(i32)
  attributes: nounwind
  names:
    11-: arm.cde.vcx2a arm.cde.vcx3
- signature: any(vector) <- immarg(i32) same(0) vec(16,i8) immarg(i32) any(vector)
  attributes: nounwind
  names:
    11-: arm.cde.vcx2q.predicated arm.cde.vcx2qa.predicated
- signature: vec(16,i8) <- immarg(i32) vec(16,i8) vec(16,i8) immarg(i32)
  attributes: nounwind
  names:
    11-: arm.cde.vcx2qa arm.cde.vcx3q
- signature: any(float) <- immarg(i32) same(0) same(0) same(0) immarg(i32)
  attributes: nounwind
  names:
    11-: arm.cde.vcx3a
- signature: any(vector) <- immarg(i32) same(0) vec(16,i8) vec(16,i8) immarg(i32) any(vector)
  attributes: nounwind
  names:
    11-: arm.cde.vcx3q.predicated arm.cde.vcx3qa.predicated
- signature: vec(16,i8) <- immarg(i32) vec(16,i8) vec(16,i8) vec(16,i8) immarg(i32)
  attributes: nounwind
  names:
    11-: arm.cde.vcx3qa
- signature: void <- i32 i32 i32 i32 i32 i32
  attributes: nounwind
  names:
    -8: arm.cdp arm.cdp2 arm.mcr arm.mcr2
- signature: void <- immarg(i32) immarg(i32) immarg(i32) immarg(i32) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    9-: arm.cdp arm.cdp2
- signature: void <-
  attributes: nounwind
  names:
    10-: arm.gnu.eabi.mcount
    all: arm.clrex
- signature: i32 <- i32
  attributes: nounwind
  names:
    10-: arm.cls
    all: arm.neon.sha1h arm.sxtb16 arm.uxtb16
- signature: i32 <- i64
  attributes: nounwind
  names:
    10-: arm.cls64
- signature: i32 <- ptr
  attributes: nounwind
  names:
    9-: arm.cmse.tt arm.cmse.tta arm.cmse.ttat arm.cmse.ttt
- signature: i32 <- i32 i32
  attributes: nounwind
  names:
    -8: arm.space
    10-: arm.mve.sqrshr arm.mve.sqshl arm.mve.srshr arm.mve.uqrshl arm.mve.uqshl arm.mve.urshr
    all: arm.crc32b arm.crc32cb arm.crc32ch arm.crc32cw arm.crc32h arm.crc32w arm.qadd arm.qadd16 arm.qadd8 arm.qasx arm.qsax
      arm.qsub arm.qsub16 arm.qsub8 arm.sadd16 arm.sadd8 arm.sasx arm.sel arm.shadd16 arm.shadd8 arm.shasx arm.shsax
      arm.shsub16 arm.shsub8 arm.smuad arm.smuadx arm.smulbb arm.smulbt arm.smultb arm.smultt arm.smulwb arm.smulwt arm.smusd
      arm.smusdx arm.ssat arm.ssat16 arm.ssax arm.ssub16 arm.ssub8 arm.sxtab16 arm.uadd16 arm.uadd8 arm.uasx arm.uhadd16
      arm.uhadd8 arm.uhasx arm.uhsax arm.uhsub16 arm.uhsub8 arm.uqadd16 arm.uqadd8 arm.uqasx arm.uqsax arm.uqsub16 arm.uqsub8
      arm.usad8 arm.usat arm.usat16 arm.usax arm.usub16 arm.usub8 arm.uxtab16
- signature: void <- i32
  attributes: nounwind
  names:
    all: arm.dbg arm.dmb arm.dsb arm.hint arm.isb arm.set.fpscr arm.undefined
- signature: i32 <-
  attributes: nounwind
  names:
    all: arm.get.fpscr
- signature: i32 <- any(pointer,scalar)
  attributes: nounwind
  names:
    all: arm.ldaex arm.ldrex
- signature: struct(i32,i32) <- ptr
  attributes: nounwind
  names:
    all: arm.ldaexd arm.ldrexd
- signature: void <- i32 i32 ptr
  attributes: nounwind
  names:
    -8: arm.ldc arm.ldc2 arm.ldc2l arm.ldcl arm.stc arm.stc2 arm.stc2l arm.stcl
- signature: void <- immarg(i32) immarg(i32) ptr
  attributes: nounwind
  names:
    9-: arm.ldc arm.ldc2 arm.ldc2l arm.ldcl arm.stc arm.stc2 arm.stc2l arm.stcl
- signature: void <- immarg(i32) immarg(i32) i32 immarg(i32) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    9-: arm.mcr arm.mcr2
- signature: void <- i32 i32 i32 i32 i32
  attributes: nounwind
  names:
    -8: arm.mcrr arm.mcrr2
- signature: void <- immarg(i32) immarg(i32) i32 i32 immarg(i32)
  attributes: nounwind
  names:
    9-: arm.mcrr arm.mcrr2
- signature: i32 <- i32 i32 i32 i32 i32
  attributes: nounwind
  names:
    -8: arm.mrc arm.mrc2
- signature: i32 <- immarg(i32) immarg(i32) immarg(i32) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    9-: arm.mrc arm.mrc2
- signature: struct(i32,i32) <- i32 i32 i32
  attributes: nounwind
  names:
    -8: arm.mrrc arm.mrrc2
    10-: arm.mve.asrl arm.mve.lsll arm.mve.sqshll arm.mve.srshrl arm.mve.uqshll arm.mve.urshrl
- signature: struct(i32,i32) <- immarg(i32) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    9-: arm.mrrc arm.mrrc2
- signature: any(vector) <- same(0) same(0) i32 any(vector) same(0)
  attributes: nounwind
  names:
    10-: arm.mve.abd.predicated arm.mve.hadd.predicated arm.mve.hsub.predicated arm.mve.max.predicated arm.mve.min.predicated
      arm.mve.mulh.predicated arm.mve.qadd.predicated arm.mve.qsub.predicated arm.mve.rhadd.predicated
      arm.mve.rmulh.predicated
- signature: any(vector) <- same(0) any(vector) same(0)
  attributes: nounwind
  names:
    11-: arm.mve.abs.predicated arm.mve.cls.predicated arm.mve.clz.predicated arm.mve.mvn.predicated arm.mve.neg.predicated
      arm.mve.qabs.predicated arm.mve.qneg.predicated arm.mve.vrinta.predicated arm.mve.vrintm.predicated
      arm.mve.vrintn.predicated arm.mve.vrintp.predicated arm.mve.vrintx.predicated arm.mve.vrintz.predicated
- signature: any(vector) <- same(0) same(0) any(vector) same(0)
  attributes: nounwind
  names:
    10-: arm.mve.add.predicated arm.mve.and.predicated arm.mve.bic.predicated arm.mve.eor.predicated arm.mve.mul.predicated
      arm.mve.orn.predicated arm.mve.orr.predicated arm.mve.qdmulh.predicated arm.mve.qrdmulh.predicated
      arm.mve.sub.predicated
- signature: i64 <- any(vector) i32
  attributes: nounwind
  names:
    11-: arm.mve.addlv
- signature: i64 <- any(vector) i32 any(vector)
  attributes: nounwind
  names:
    11-: arm.mve.addlv.predicated
- signature: i32 <- any(vector) i32
  attributes: nounwind
  names:
    11-: arm.mve.addv
- signature: i32 <- any(vector) i32 any(vector)
  attributes: nounwind
  names:
    11-: arm.mve.addv.predicated
- signature: any(vector) <- any(vector) same(1)
  attributes: nounwind
  names:
    22-: arm.mve.cmp.eq arm.mve.cmp.ge arm.mve.cmp.gt arm.mve.cmp.le arm.mve.cmp.lt arm.mve.cmp.ne
    all: arm.neon.vacge arm.neon.vacgt
- signature: any(vector) <- same(0) same(0) same(0)
  attributes: nounwind
  names:
    22-: arm.mve.fma
    14-: arm.neon.vqrdmlah arm.neon.vqrdmlsh
    all: arm.neon.vbsl arm.neon.vshiftins
- signature: any(vector) <- same(0) same(0) same(0) any(vector)
  attributes: nounwind
  names:
    11-: arm.mve.fma.predicated
- signature: i32 <- i32 any(vector)
  attributes: nounwind
  names:
    10: arm.mve.maxv.s arm.mve.maxv.u arm.mve.minv.s arm.mve.minv.u
    11-: arm.mve.maxav arm.mve.minav
- signature: i32 <- i32 any(vector) any(vector)
  attributes: nounwind
  names:
    11-: arm.mve.maxav.predicated arm.mve.minav.predicated
- signature: any(float) <- same(0) any(vector)
  attributes: nounwind
  names:
    11-: arm.mve.maxnmav arm.mve.maxnmv arm.mve.minnmav arm.mve.minnmv
- signature: any(float) <- same(0) any(vector) any(vector)
  attributes: nounwind
  names:
    11-: arm.mve.maxnmav.predicated arm.mve.maxnmv.predicated arm.mve.minnmav.predicated arm.mve.minnmv.predicated
- signature: i32 <- i32 any(vector) i32
  attributes: nounwind
  names:
    11-: arm.mve.maxv arm.mve.minv
- signature: i32 <- i32 any(vector) i32 any(vector)
  attributes: nounwind
  names:
    11-: arm.mve.maxv.predicated arm.mve.minv.predicated
- signature: any(vector) <- any(vector) same(1) i32 i32 any(vector) same(0)
  attributes: nounwind
  names:
    10-: arm.mve.mull.int.predicated
- signature: any(vector) <- any(vector) same(1) i32 any(vector) same(0)
  attributes: nounwind
  names:
    11-: arm.mve.vqdmull.predicated
    10-: arm.mve.mull.poly.predicated
- signature: any(vector) <- i32
  attributes: nounwind
  names:
    10-: arm.mve.pred.i2v
- signature: i32 <- any(vector)
  attributes: nounwind
  names:
    10-: arm.mve.pred.v2i
- signature: any(vector) <- same(0) i32 any(vector) same(0)
  attributes: nounwind
  names:
    11-: arm.mve.vrev.predicated
    10-: arm.mve.shl.imm.predicated arm.mve.vqshlu.imm.predicated
- signature: any(vector) <- same(0) i32 i32 any(vector) same(0)
  attributes: nounwind
  names:
    10-: arm.mve.shr.imm.predicated arm.mve.vqshl.imm.predicated arm.mve.vrshr.imm.predicated
- signature: struct(i32,i32) <- i32 i32 i32 i32
  attributes: nounwind
  names:
    10-: arm.mve.sqrshrl arm.mve.uqrshll
- signature: i32 <- i32 i32 any(vector) same(0)
  attributes: nounwind
  names:
    10-: arm.mve.vabav
- signature: i32 <- i32 i32 any(vector) same(0) any(vector)
  attributes: nounwind
  names:
    10-: arm.mve.vabav.predicated
- signature: any(vector) <- same(0) same(0) i32
  attributes: nounwind
  names:
    11-: arm.mve.vqdmlah arm.mve.vqdmlash arm.mve.vqrdmlah arm.mve.vqrdmlash
    10-: arm.mve.vabd arm.mve.vhadd arm.mve.vhsub arm.mve.vmulh arm.mve.vrhadd arm.mve.vrmulh arm.mve.vsli arm.mve.vsri
- signature: struct(any(vector),i32) <- same(0) same(0) i32
  attributes: nounwind
  names:
    11-: arm.mve.vsbc
    10-: arm.mve.vadc
- signature: struct(any(vector),i32) <- same(0) same(0) same(0) i32 any(vector)
  attributes: nounwind
  names:
    11-: arm.mve.vsbc.predicated
    10-: arm.mve.vadc.predicated
- signature: any(vector) <- same(0) same(0)
  attributes: nounwind
  names:
    -9: arm.neon.vqadds arm.neon.vqaddu arm.neon.vqsubs arm.neon.vqsubu
    22-: arm.mve.vadd arm.mve.vmaxnm arm.mve.vminnm arm.mve.vmul arm.mve.vsub
    10-: arm.mve.vqdmulh arm.mve.vqrdmulh arm.neon.vcadd.rot270 arm.neon.vcadd.rot90
    all: arm.neon.vabds arm.neon.vabdu arm.neon.vhadds arm.neon.vhaddu arm.neon.vhsubs arm.neon.vhsubu arm.neon.vmaxnm
      arm.neon.vmaxs arm.neon.vmaxu arm.neon.vminnm arm.neon.vmins arm.neon.vminu arm.neon.vmulp arm.neon.vpadd
      arm.neon.vpmaxs arm.neon.vpmaxu arm.neon.vpmins arm.neon.vpminu arm.neon.vqdmulh arm.neon.vqrdmulh arm.neon.vqrshifts
      arm.neon.vqrshiftu arm.neon.vqshifts arm.neon.vqshiftsu arm.neon.vqshiftu arm.neon.vrecps arm.neon.vrhadds
      arm.neon.vrhaddu arm.neon.vrshifts arm.neon.vrshiftu arm.neon.vrsqrts arm.neon.vshifts arm.neon.vshiftu
- signature: any(vector) <- same(0) i32
  attributes: nounwind
  names:
    11-: arm.mve.vbrsr
    10-: arm.mve.vqshlu.imm
- signature: any(vector) <- same(0) same(0) i32 any(vector)
  attributes: nounwind
  names:
    11-: arm.mve.vbrsr.predicated arm.mve.vmla.n.predicated arm.mve.vmlas.n.predicated arm.mve.vqdmlah.predicated
      arm.mve.vqdmlash.predicated arm.mve.vqrdmlah.predicated arm.mve.vqrdmlash.predicated
    10-: arm.mve.vsli.predicated arm.mve.vsri.predicated
- signature: any(vector) <- i32 i32 same(0) same(0)
  attributes: nounwind
  names:
    10-: arm.mve.vcaddq
- signature: any(vector) <- i32 i32 same(0) same(0) same(0) any(vector)
  attributes: nounwind
  names:
    10-: arm.mve.vcaddq.predicated
- signature: any(vector) <- same(0)
  attributes: nounwind
  names:
    -6: arm.neon.vrintn
    -20: arm.neon.vrinta arm.neon.vrintm arm.neon.vrintp arm.neon.vrintx arm.neon.vrintz
    22-: arm.mve.vrinta arm.mve.vrintm arm.mve.vrintp arm.mve.vrintx arm.mve.vrintz
    11-20,22-: arm.mve.vrintn
    11-: arm.mve.vcls
    all: arm.neon.vabs arm.neon.vcls arm.neon.vqabs arm.neon.vqneg arm.neon.vrecpe arm.neon.vrsqrte
- signature: any(vector) <- i32 same(0) same(0) same(0)
  attributes: nounwind
  names:
    10-: arm.mve.vcmlaq
- signature: any(vector) <- i32 same(0) same(0) same(0) any(vector)
  attributes: nounwind
  names:
    10-: arm.mve.vcmlaq.predicated arm.mve.vcmulq.predicated
- signature: any(vector) <- i32 same(0) same(0)
  attributes: nounwind
  names:
    10-: arm.mve.vcmulq
- signature: vec(8,i1) <- i32
  attributes: nounwind
  names:
    10-: arm.mve.vctp16
- signature: vec(4,i1) <- i32
  attributes: nounwind
  names:
    10-13: arm.mve.vctp64
    10-: arm.mve.vctp32
- signature: vec(2,i1) <- i32
  attributes: nounwind
  names:
    14-: arm.mve.vctp64
- signature: vec(16,i1) <- i32
  attributes: nounwind
  names:
    10-: arm.mve.vctp8
- signature: any(vector) <- i32 any(vector) i32
  attributes: nounwind
  names:
    11-: arm.mve.vcvt.fix
- signature: any(vector) <- i32 same(0) any(vector) i32 any(vector)
  attributes: nounwind
  names:
    11-: arm.mve.vcvt.fix.predicated
- signature: any(vector) <- any(vector) i32
  attributes: nounwind
  names:
    22-: arm.mve.vcvt.fp.int arm.mve.vcvt.int.fp
    10-: arm.mve.vldr.gather.base
- signature: any(vector) <- any(vector) i32 any(vector) same(0)
  attributes: nounwind
  names:
    11-: arm.mve.vcvt.fp.int.predicated
- signature: vec(8,half) <- vec(8,half) vec(4,float) i32
  attributes: nounwind
  names:
    10-: arm.mve.vcvt.narrow
- signature: vec(8,half) <- vec(8,half) vec(4,float) i32 vec(4,i1)
  attributes: nounwind
  names:
    10-: arm.mve.vcvt.narrow.predicated
- signature: vec(4,float) <- vec(8,half) i32
  attributes: nounwind
  names:
    11-: arm.mve.vcvt.widen
- signature: vec(4,float) <- vec(4,float) vec(8,half) i32 vec(4,i1)
  attributes: nounwind
  names:
    11-: arm.mve.vcvt.widen.predicated
- signature: any(vector) <- i32 any(vector)
  attributes: nounwind
  names:
    11-: arm.mve.vcvta arm.mve.vcvtm arm.mve.vcvtn arm.mve.vcvtp
- signature: any(vector) <- i32 same(0) any(vector) any(vector)
  attributes: nounwind
  names:
    11-: arm.mve.vcvta.predicated arm.mve.vcvtm.predicated arm.mve.vcvtn.predicated arm.mve.vcvtp.predicated
- signature: struct(any(vector),i32) <- i32 i32
  attributes: nounwind
  names:
    11-: arm.mve.vddup arm.mve.vidup
- signature: struct(any(vector),i32) <- same(0) i32 i32 any(vector)
  attributes: nounwind
  names:
    11-: arm.mve.vddup.predicated arm.mve.vidup.predicated
- signature: struct(any(vector),i32) <- i32 i32 i32
  attributes: nounwind
  names:
    11-: arm.mve.vdwdup arm.mve.viwdup
- signature: struct(any(vector),i32) <- same(0) i32 i32 i32 any(vector)
  attributes: nounwind
  names:
    11-: arm.mve.vdwdup.predicated arm.mve.viwdup.predicated
- signature: struct(any(vector),same(0)) <- any(pointer,scalar)
  attributes: nounwind
  names:
    10-: arm.mve.vld2q
    7-: arm.neon.vld1x2
- signature: struct(any(vector),same(0),same(0),same(0)) <- any(pointer,scalar)
  attributes: nounwind
  names:
    10-: arm.mve.vld4q
    7-: arm.neon.vld1x4
- signature: any(vector) <- any(vector) i32 any(vector)
  attributes: nounwind
  names:
    10-: arm.mve.vldr.gather.base.predicated
- signature: struct(any(vector),any(vector)) <- same(1) i32
  attributes: nounwind
  names:
    10-: arm.mve.vldr.gather.base.wb
- signature: struct(any(vector),any(vector)) <- same(1) i32 any(vector)
  attributes: nounwind
  names:
    10-: arm.mve.vldr.gather.base.wb.predicated
- signature: any(vector) <- any(pointer,scalar) any(vector) i32 i32 i32
  attributes: nounwind
  names:
    10-: arm.mve.vldr.gather.offset
- signature: any(vector) <- any(pointer,scalar) any(vector) i32 i32 i32 any(vector)
  attributes: nounwind
  names:
    10-: arm.mve.vldr.gather.offset.predicated
- signature: any(vector) <- same(0) same(0) any(vector)
  attributes: nounwind
  names:
    11-: arm.mve.vmaxa.predicated arm.mve.vmaxnma.predicated arm.mve.vmina.predicated arm.mve.vminnma.predicated
- signature: i32 <- i32 i32 i32 i32 any(vector) same(0)
  attributes: nounwind
  names:
    10-: arm.mve.vmldava
- signature: i32 <- i32 i32 i32 i32 any(vector) same(0) any(vector)
  attributes: nounwind
  names:
    10-: arm.mve.vmldava.predicated
- signature: struct(i32,i32) <- i32 i32 i32 i32 i32 any(vector) same(0)
  attributes: nounwind
  names:
    10-: arm.mve.vmlldava arm.mve.vrmlldavha
- signature: struct(i32,i32) <- i32 i32 i32 i32 i32 any(vector) same(0) any(vector)
  attributes: nounwind
  names:
    10-: arm.mve.vmlldava.predicated arm.mve.vrmlldavha.predicated
- signature: any(vector) <- any(vector) i32 i32 any(vector) same(0)
  attributes: nounwind
  names:
    11-: arm.mve.vmovl.predicated
- signature: any(vector) <- same(0) any(vector) i32 any(vector)
  attributes: nounwind
  names:
    11-: arm.mve.vmovn.predicated
- signature: any(vector) <- any(vector) same(1) i32 i32
  attributes: nounwind
  names:
    10-: arm.mve.vmull
- signature: any(vector) <- any(vector) same(1) i32
  attributes: nounwind
  names:
    11-: arm.mve.vqdmull
    10-: arm.mve.vmull.poly
- signature: any(vector) <- same(0) same(0) same(0) i32 i32 i32
  attributes: nounwind
  names:
    11-: arm.mve.vqdmlad
- signature: any(vector) <- same(0) same(0) same(0) i32 i32 i32 any(vector)
  attributes: nounwind
  names:
    11-: arm.mve.vqdmlad.predicated
- signature: any(vector) <- same(0) any(vector) i32 i32 i32
  attributes: nounwind
  names:
    11-: arm.mve.vqmovn
    10-: arm.mve.vshl.vector
- signature: any(vector) <- same(0) any(vector) i32 i32 i32 any(vector)
  attributes: nounwind
  names:
    11-: arm.mve.vqmovn.predicated
- signature: any(vector) <- same(0) i32 i32
  attributes: nounwind
  names:
    10-: arm.mve.vqshl.imm arm.mve.vrshr.imm
- signature: any(vector) <- any(vector)
  attributes: nounwind
  names:
    11-: arm.mve.vreinterpretq
    all: arm.neon.vcvtas arm.neon.vcvtau arm.neon.vcvtms arm.neon.vcvtmu arm.neon.vcvtns arm.neon.vcvtnu arm.neon.vcvtps
      arm.neon.vcvtpu arm.neon.vpaddls arm.neon.vpaddlu
- signature: any(vector) <- same(0) i32 i32 i32 i32
  attributes: nounwind
  names:
    10-: arm.mve.vshl.scalar
- signature: any(vector) <- same(0) i32 i32 i32 i32 any(vector)
  attributes: nounwind
  names:
    10-: arm.mve.vshl.scalar.predicated
- signature: any(vector) <- same(0) any(vector) i32 i32 i32 any(vector) same(0)
  attributes: nounwind
  names:
    10-: arm.mve.vshl.vector.predicated
- signature: struct(i32,any(vector)) <- same(0) i32 i32
  attributes: nounwind
  names:
    11-: arm.mve.vshlc
- signature: struct(i32,any(vector)) <- same(0) i32 i32 any(vector)
  attributes: nounwind
  names:
    11-: arm.mve.vshlc.predicated
- signature: any(vector) <- any(vector) i32 i32 i32
  attributes: nounwind
  names:
    10-: arm.mve.vshll.imm
- signature: any(vector) <- any(vector) i32 i32 i32 any(vector) same(0)
  attributes: nounwind
  names:
    10-: arm.mve.vshll.imm.predicated
- signature: any(vector) <- same(0) any(vector) i32 i32 i32 i32 i32 i32
  attributes: nounwind
  names:
    10-: arm.mve.vshrn
- signature: any(vector) <- same(0) any(vector) i32 i32 i32 i32 i32 i32 any(vector)
  attributes: nounwind
  names:
    10-: arm.mve.vshrn.predicated
- signature: void <- any(pointer,scalar) any(vector) same(1) i32
  attributes: nounwind
  names:
    10-: arm.mve.vst2q
    all: arm.neon.vst2
- signature: void <- any(pointer,scalar) any(vector) same(1) same(1) same(1) i32
  attributes: nounwind
  names:
    10-: arm.mve.vst4q
    all: arm.neon.vst4
- signature: void <- any(vector) i32 any(vector)
  attributes: nounwind
  names:
    10-: arm.mve.vstr.scatter.base
- signature: void <- any(vector) i32 any(vector) any(vector)
  attributes: nounwind
  names:
    10-: arm.mve.vstr.scatter.base.predicated
- signature: any(vector) <- same(0) i32 any(vector)
  attributes: nounwind
  names:
    10-: arm.mve.vstr.scatter.base.wb
- signature: any(vector) <- same(0) i32 any(vector) any(vector)
  attributes: nounwind
  names:
    10-: arm.mve.vstr.scatter.base.wb.predicated
- signature: void <- any(pointer,scalar) any(vector) any(vector) i32 i32
  attributes: nounwind
  names:
    10-: arm.mve.vstr.scatter.offset
- signature: void <- any(pointer,scalar) any(vector) any(vector) i32 i32 any(vector)
  attributes: nounwind
  names:
    10-: arm.mve.vstr.scatter.offset.predicated
- signature: vec(16,i8) <- vec(16,i8) vec(16,i8)
  attributes: nounwind
  names:
    all: arm.neon.aesd arm.neon.aese
- signature: vec(16,i8) <- vec(16,i8)
  attributes: nounwind
  names:
    all: arm.neon.aesimc arm.neon.aesmc
- signature: any(vector) <- same(0) any(vector) same(1)
  attributes: nounwind
  names:
    11: arm.neon.bfmlalb arm.neon.bfmlalt arm.neon.bfmmla
    11-: arm.neon.bfdot arm.neon.smmla arm.neon.ummla arm.neon.usdot arm.neon.usmmla
    7-: arm.neon.sdot arm.neon.udot
- signature: vec(4,float) <- vec(4,float) vec(8,bfloat) vec(8,bfloat)
  attributes: nounwind
  names:
    12-: arm.neon.bfmlalb arm.neon.bfmlalt arm.neon.bfmmla
- signature: vec(4,i32) <- vec(4,i32) i32 vec(4,i32)
  attributes: nounwind
  names:
    all: arm.neon.sha1c arm.neon.sha1m arm.neon.sha1p
- signature: vec(4,i32) <- vec(4,i32) vec(4,i32) vec(4,i32)
  attributes: nounwind
  names:
    all: arm.neon.sha1su0 arm.neon.sha256h arm.neon.sha256h2 arm.neon.sha256su1
- signature: vec(4,i32) <- vec(4,i32) vec(4,i32)
  attributes: nounwind
  names:
    all: arm.neon.sha1su1 arm.neon.sha256su0
- signature: bfloat <- float
  attributes: nounwind
  names:
    11-: arm.neon.vcvtbfp2bf
- signature: any(vector) <- vec(4,float)
  attributes: nounwind
  names:
    11-: arm.neon.vcvtfp2bf
- signature: any(int) <- any(float) i32
  attributes: nounwind
  names:
    all: arm.neon.vcvtfp2fxs arm.neon.vcvtfp2fxu
- signature: vec(4,i16) <- vec(4,float)
  attributes: nounwind
  names:
    all: arm.neon.vcvtfp2hf
- signature: any(float) <- any(int) i32
  attributes: nounwind
  names:
    all: arm.neon.vcvtfxs2fp arm.neon.vcvtfxu2fp
- signature: vec(4,float) <- vec(4,i16)
  attributes: nounwind
  names:
    all: arm.neon.vcvthf2fp
- signature: any(vector) <- any(pointer,scalar) i32
  attributes: nounwind
  names:
    all: arm.neon.vld1
- signature: struct(any(vector),same(0),same(0)) <- any(pointer,scalar)
  attributes: nounwind
  names:
    7-: arm.neon.vld1x3
- signature: struct(any(vector),same(0)) <- any(pointer,scalar) i32
  attributes: nounwind
  names:
    7-: arm.neon.vld2dup
    all: arm.neon.vld2
- signature: struct(any(vector),same(0)) <- any(pointer,scalar) same(0) same(0) i32 i32
  attributes: nounwind
  names:
    all: arm.neon.vld2lane
- signature: struct(any(vector),same(0),same(0)) <- any(pointer,scalar) i32
  attributes: nounwind
  names:
    7-: arm.neon.vld3dup
    all: arm.neon.vld3
- signature: struct(any(vector),same(0),same(0)) <- any(pointer,scalar) same(0) same(0) same(0) i32 i32
  attributes: nounwind
  names:
    all: arm.neon.vld3lane
- signature: struct(any(vector),same(0),same(0),same(0)) <- any(pointer,scalar) i32
  attributes: nounwind
  names:
    7-: arm.neon.vld4dup
    all: arm.neon.vld4
- signature: struct(any(vector),same(0),same(0),same(0)) <- any(pointer,scalar) same(0) same(0) same(0) same(0) i32 i32
  attributes: nounwind
  names:
    all: arm.neon.vld4lane
- signature: any(vector) <- narrower(0) narrower(0)
  attributes: nounwind
  names:
    all: arm.neon.vmullp arm.neon.vmulls arm.neon.vmullu arm.neon.vqdmull
- signature: any(vector) <- same(0) any(vector)
  attributes: nounwind
  names:
    all: arm.neon.vpadals arm.neon.vpadalu
- signature: any(vector) <- wider(0)
  attributes: nounwind
  names:
    all: arm.neon.vqmovns arm.neon.vqmovnsu arm.neon.vqmovnu
- signature: any(vector) <- wider(0) wider(0)
  attributes: nounwind
  names:
    all: arm.neon.vqrshiftns arm.neon.vqrshiftnsu arm.neon.vqrshiftnu arm.neon.vqshiftns arm.neon.vqshiftnsu arm.neon.vqshiftnu
      arm.neon.vraddhn arm.neon.vrshiftn arm.neon.vrsubhn
- signature: any(float) <- same(0)
  attributes: nounwind
  names:
    7-20: arm.neon.vrintn
- signature: void <- any(pointer,scalar) any(vector) i32
  attributes: nounwind
  names:
    all: arm.neon.vst1
- signature: void <- any(pointer,scalar) any(vector) same(1)
  attributes: nounwind
  names:
    7-: arm.neon.vst1x2
- signature: void <- any(pointer,scalar) any(vector) same(1) same(1)
  attributes: nounwind
  names:
    7-: arm.neon.vst1x3
- signature: void <- any(pointer,scalar) any(vector) same(1) same(1) same(1)
  attributes: nounwind
  names:
    7-: arm.neon.vst1x4
- signature: void <- any(pointer,scalar) any(vector) same(1) i32 i32
  attributes: nounwind
  names:
    all: arm.neon.vst2lane
- signature: void <- any(pointer,scalar) any(vector) same(1) same(1) i32
  attributes: nounwind
  names:
    all: arm.neon.vst3
- signature: void <- any(pointer,scalar) any(vector) same(1) same(1) i32 i32
  attributes: nounwind
  names:
    all: arm.neon.vst3lane
- signature: void <- any(pointer,scalar) any(vector) same(1) same(1) same(1) i32 i32
  attributes: nounwind
  names:
    all: arm.neon.vst4lane
- signature: vec(8,i8) <- vec(8,i8) vec(8,i8)
  attributes: nounwind
  names:
    all: arm.neon.vtbl1
- signature: vec(8,i8) <- vec(8,i8) vec(8,i8) vec(8,i8)
  attributes: nounwind
  names:
    all: arm.neon.vtbl2 arm.neon.vtbx1
- signature: vec(8,i8) <- vec(8,i8) vec(8,i8) vec(8,i8) vec(8,i8)
  attributes: nounwind
  names:
    all: arm.neon.vtbl3 arm.neon.vtbx2
- signature: vec(8,i8) <- vec(8,i8) vec(8,i8) vec(8,i8) vec(8,i8) vec(8,i8)
  attributes: nounwind
  names:
    all: arm.neon.vtbl4 arm.neon.vtbx3
- signature: vec(8,i8) <- vec(8,i8) vec(8,i8) vec(8,i8) vec(8,i8) vec(8,i8) vec(8,i8)
  attributes: nounwind
  names:
    all: arm.neon.vtbx4
- signature: i32 <- i32 i32 i32
  attributes: nounwind
  names:
    all: arm.smlabb arm.smlabt arm.smlad arm.smladx arm.smlatb arm.smlatt arm.smlawb arm.smlawt arm.smlsd arm.smlsdx arm.usada8
- signature: i64 <- i32 i32 i64
  attributes: nounwind
  names:
    all: arm.smlald arm.smlaldx arm.smlsld arm.smlsldx
- signature: i32 <- immarg(i32) i32
  attributes: nounwind
  names:
    9-: arm.space
- signature: i32 <- i32 any(pointer,scalar)
  attributes: nounwind
  names:
    all: arm.stlex arm.strex
- signature: i32 <- i32 i32 ptr
  attributes: nounwind
  names:
    all: arm.stlexd arm.strexd
- signature: float <- any(float)
  attributes: nounwind
  names:
    all: arm.vcvtr arm.vcvtru
