# Written by gen/import; docs/spec.md describes the notation.
- signature: ptr <- ptr i64
  attributes: nounwind
  names:
    9-: aarch64.addg aarch64.irg
- signature: void <- immarg(i32)
  attributes: noreturn nounwind
  names:
    19-: aarch64.hlt
    15-: aarch64.break
- signature: i64 <- i64
  attributes: nounwind
  names:
    19-: aarch64.chkfeat aarch64.gcspopm
- signature: void <-
  attributes: nounwind
  names:
    10-21: aarch64.tcommit
    16-: aarch64.sme.za.disable aarch64.sme.za.enable
    11-: aarch64.sve.setffr
    all: aarch64.clrex
- signature: i32 <- i32
  attributes: nounwind
  names:
    10-: aarch64.cls
    all: aarch64.crypto.sha1h
- signature: i32 <- i64
  attributes: nounwind
  names:
    10-: aarch64.cls64
- signature: i32 <- i32 i32
  attributes: nounwind
  names:
    all: aarch64.crc32b aarch64.crc32cb aarch64.crc32ch aarch64.crc32cw aarch64.crc32h aarch64.crc32w
- signature: i32 <- i32 i64
  attributes: nounwind
  names:
    all: aarch64.crc32cx aarch64.crc32x
- signature: vec(16,i8) <- vec(16,i8) vec(16,i8)
  attributes: nounwind
  names:
    all: aarch64.crypto.aesd aarch64.crypto.aese
- signature: vec(16,i8) <- vec(16,i8)
  attributes: nounwind
  names:
    all: aarch64.crypto.aesimc aarch64.crypto.aesmc
- signature: any(vector) <- same(0) same(0) same(0)
  attributes: nounwind
  names:
    15-21: aarch64.sve.sclamp aarch64.sve.uclamp
    11-21: aarch64.sve.adclb aarch64.sve.adclt aarch64.sve.bcax aarch64.sve.bsl aarch64.sve.bsl1n aarch64.sve.bsl2n
      aarch64.sve.eor3 aarch64.sve.eorbt aarch64.sve.eortb aarch64.sve.fmmla aarch64.sve.nbsl aarch64.sve.saba
      aarch64.sve.sbclb aarch64.sve.sbclt aarch64.sve.sqrdmlah aarch64.sve.sqrdmlsh aarch64.sve.uaba
    16-: aarch64.sve.fclamp
    13-: aarch64.crypto.bcaxs aarch64.crypto.bcaxu aarch64.crypto.eor3s aarch64.crypto.eor3u
    12-: aarch64.neon.vcmla.rot0 aarch64.neon.vcmla.rot180 aarch64.neon.vcmla.rot270 aarch64.neon.vcmla.rot90
- signature: vec(2,i64) <- vec(2,i64) vec(2,i64)
  attributes: nounwind
  names:
    13-: aarch64.crypto.rax1 aarch64.crypto.sha512su0
- signature: vec(4,i32) <- vec(4,i32) i32 vec(4,i32)
  attributes: nounwind
  names:
    all: aarch64.crypto.sha1c aarch64.crypto.sha1m aarch64.crypto.sha1p
- signature: vec(4,i32) <- vec(4,i32) vec(4,i32) vec(4,i32)
  attributes: nounwind
  names:
    13-: aarch64.crypto.sm3partw1 aarch64.crypto.sm3partw2 aarch64.crypto.sm3ss1
    all: aarch64.crypto.sha1su0 aarch64.crypto.sha256h aarch64.crypto.sha256h2 aarch64.crypto.sha256su1
- signature: vec(4,i32) <- vec(4,i32) vec(4,i32)
  attributes: nounwind
  names:
    13-: aarch64.crypto.sm4e aarch64.crypto.sm4ekey
    all: aarch64.crypto.sha1su1 aarch64.crypto.sha256su0
- signature: vec(2,i64) <- vec(2,i64) vec(2,i64) vec(2,i64)
  attributes: nounwind
  names:
    13-: aarch64.crypto.sha512h aarch64.crypto.sha512h2 aarch64.crypto.sha512su1
- signature: vec(4,i32) <- vec(4,i32) vec(4,i32) vec(4,i32) immarg(i64)
  attributes: nounwind
  names:
    13-: aarch64.crypto.sm3tt1a aarch64.crypto.sm3tt1b aarch64.crypto.sm3tt2a aarch64.crypto.sm3tt2b
- signature: vec(2,i64) <- vec(2,i64) vec(2,i64) immarg(i64)
  attributes: nounwind
  names:
    13-: aarch64.crypto.xar
- signature: void <- i32
  attributes: nounwind
  names:
    19-: aarch64.sme.zero.za64.vg1x2 aarch64.sme.zero.za64.vg1x4 aarch64.sme.zero.za64.vg2x1 aarch64.sme.zero.za64.vg2x2
      aarch64.sme.zero.za64.vg2x4 aarch64.sme.zero.za64.vg4x1 aarch64.sme.zero.za64.vg4x2 aarch64.sme.zero.za64.vg4x4
    all: aarch64.dmb aarch64.dsb aarch64.hint aarch64.isb
- signature: i32 <- double
  attributes: nounwind
  names:
    9-: aarch64.fjcvtzs
- signature: any(float) <- same(0)
  attributes: nounwind
  names:
    -12: aarch64.neon.frintn
    13-: aarch64.frint32x aarch64.frint32z aarch64.frint64x aarch64.frint64z aarch64.neon.frint32x aarch64.neon.frint32z
      aarch64.neon.frint64x aarch64.neon.frint64z
    all: aarch64.neon.frecpe aarch64.neon.frecpx aarch64.neon.frsqrte
- signature: ptr <- ptr
  attributes: nounwind
  names:
    19-: aarch64.gcsss
- signature: i64 <-
  attributes: nounwind
  names:
    15: aarch64.sme.get.pstatesm
    15-21: aarch64.sme.cntsb aarch64.sme.cntsh aarch64.sme.cntsw
    10-21: aarch64.tstart aarch64.ttest
    19-: aarch64.get.fpsr
    15-: aarch64.sme.cntsd aarch64.sme.get.tpidr2
    7-: aarch64.get.fpcr
- signature: i64 <- ptr i64
  attributes: nounwind
  names:
    9-: aarch64.gmi
- signature: ptr <- i64
  attributes: nounwind
  names:
    9-: aarch64.irg.sp
- signature: struct(i64,i64,i64,i64,i64,i64,i64,i64) <- ptr
  attributes: nounwind
  names:
    12-: aarch64.ld64b
- signature: struct(i64,i64) <- ptr
  attributes: nounwind
  names:
    all: aarch64.ldaxp aarch64.ldxp
- signature: i64 <- any(pointer,scalar)
  attributes: nounwind
  names:
    all: aarch64.ldaxr aarch64.ldxr
- signature: ptr <- ptr ptr
  attributes: nounwind
  names:
    9-: aarch64.ldg
- signature: ptr <- ptr i8 i64
  attributes: nounwind
  names:
    14-: aarch64.mops.memset.tag
- signature: any(int) <- same(0)
  attributes: nounwind
  names:
    -6: aarch64.neon.abs
    all: aarch64.neon.sqabs aarch64.neon.sqneg
- signature: any <- same(0)
  attributes: nounwind
  names:
    7-: aarch64.neon.abs
- signature: any(vector) <- wider(0) wider(0)
  attributes: nounwind
  names:
    all: aarch64.neon.addhn aarch64.neon.raddhn aarch64.neon.rsubhn aarch64.neon.subhn
- signature: any(vector) <- same(0) same(0)
  attributes: nounwind
  names:
    -6: aarch64.neon.fmax aarch64.neon.fmin
    18-21: aarch64.sve.uzpq1 aarch64.sve.uzpq2 aarch64.sve.zipq1 aarch64.sve.zipq2
    11-21: aarch64.sve.adrb aarch64.sve.adrd aarch64.sve.adrh aarch64.sve.adrw aarch64.sve.bdep.x aarch64.sve.bext.x
      aarch64.sve.bgrp.x aarch64.sve.histseg aarch64.sve.pmul aarch64.sve.pmullb.pair aarch64.sve.pmullt.pair
      aarch64.sve.sqadd.x aarch64.sve.sqdmulh aarch64.sve.sqrdmulh aarch64.sve.sqsub.x aarch64.sve.trn1q aarch64.sve.trn2q
      aarch64.sve.uqadd.x aarch64.sve.uqsub.x aarch64.sve.uzp1q aarch64.sve.uzp2q aarch64.sve.zip1q aarch64.sve.zip2q
    10-21: aarch64.sve.trn1 aarch64.sve.trn2 aarch64.sve.uzp1 aarch64.sve.uzp2 aarch64.sve.zip1 aarch64.sve.zip2
    20-: aarch64.neon.famax aarch64.neon.famin
    10-: aarch64.neon.vcadd.rot270 aarch64.neon.vcadd.rot90 aarch64.sve.frecps.x aarch64.sve.frsqrts.x
    9-: aarch64.neon.faddp
    all: aarch64.neon.addp aarch64.neon.fabd aarch64.neon.fmaxnmp aarch64.neon.fmaxp aarch64.neon.fminnmp aarch64.neon.fminp
      aarch64.neon.pmul aarch64.neon.sabd aarch64.neon.shadd aarch64.neon.shsub aarch64.neon.smax aarch64.neon.smaxp
      aarch64.neon.smin aarch64.neon.sminp aarch64.neon.srhadd aarch64.neon.uabd aarch64.neon.uhadd aarch64.neon.uhsub
      aarch64.neon.umax aarch64.neon.umaxp aarch64.neon.umin aarch64.neon.uminp aarch64.neon.urhadd
- signature: bfloat <- float
  attributes: nounwind
  names:
    11-19: aarch64.neon.bfcvt
- signature: vec(8,bfloat) <- vec(4,float)
  attributes: nounwind
  names:
    11-19: aarch64.neon.bfcvtn
- signature: vec(8,bfloat) <- vec(8,bfloat) vec(4,float)
  attributes: nounwind
  names:
    11-19: aarch64.neon.bfcvtn2
- signature: any(vector) <- same(0) any(vector) same(1)
  attributes: nounwind
  names:
    11: aarch64.neon.bfmlalb aarch64.neon.bfmlalt aarch64.neon.bfmmla
    23-: aarch64.neon.fdot
    22-: aarch64.neon.fmmla aarch64.sve.fmmla
    20-: aarch64.neon.fp8.fcvtn2 aarch64.neon.fp8.fdot2 aarch64.neon.fp8.fdot4
    11-: aarch64.neon.bfdot aarch64.neon.smmla aarch64.neon.ummla aarch64.neon.usdot aarch64.neon.usmmla
    8-: aarch64.neon.fmlal aarch64.neon.fmlal2 aarch64.neon.fmlsl aarch64.neon.fmlsl2
    7-: aarch64.neon.sdot aarch64.neon.udot
- signature: vec(4,float) <- vec(4,float) vec(8,bfloat) vec(8,bfloat)
  attributes: nounwind
  names:
    12-: aarch64.neon.bfmlalb aarch64.neon.bfmlalt aarch64.neon.bfmmla
- signature: any(vector) <- same(0)
  attributes: nounwind
  names:
    -12: aarch64.neon.rbit
    10-21: aarch64.sve.rev
    10-: aarch64.sve.frecpe.x aarch64.sve.frsqrte.x
    all: aarch64.neon.cls aarch64.neon.urecpe aarch64.neon.ursqrte
- signature: any(int) <- any(float) same(1)
  attributes: nounwind
  names:
    23-: aarch64.sve.fcvtzsn.x2 aarch64.sve.fcvtzun.x2
    all: aarch64.neon.facge aarch64.neon.facgt
- signature: any(float) <- any(vector)
  attributes: nounwind
  names:
    all: aarch64.neon.faddv aarch64.neon.fmaxnmv aarch64.neon.fmaxv aarch64.neon.fminnmv aarch64.neon.fminv
- signature: any(int) <- any(float)
  attributes: nounwind
  names:
    all: aarch64.neon.fcvtas aarch64.neon.fcvtau aarch64.neon.fcvtms aarch64.neon.fcvtmu aarch64.neon.fcvtns aarch64.neon.fcvtnu
      aarch64.neon.fcvtps aarch64.neon.fcvtpu aarch64.neon.fcvtzs aarch64.neon.fcvtzu
- signature: any(vector) <- any(vector)
  attributes: nounwind
  names:
    20-: aarch64.neon.fp8.cvtl1 aarch64.neon.fp8.cvtl2
    all: aarch64.neon.fcvtxn aarch64.neon.saddlp aarch64.neon.uaddlp
- signature: any(float) <- same(0) same(0)
  attributes: nounwind
  names:
    7-: aarch64.neon.fmax aarch64.neon.fmin
    all: aarch64.neon.fmaxnm aarch64.neon.fminnm aarch64.neon.fmulx aarch64.neon.frecps aarch64.neon.frsqrts aarch64.sisd.fabd
- signature: any(vector) <- any(vector) same(1)
  attributes: nounwind
  names:
    11-15: aarch64.sve.tuple.create2
    20-: aarch64.neon.fp8.fcvtn
- signature: any(vector) <- same(0) any(vector) vec(16,i8) immarg(i32)
  attributes: nounwind
  names:
    20-: aarch64.neon.fp8.fdot2.lane aarch64.neon.fp8.fdot4.lane
- signature: any(vector) <- same(0) vec(16,i8) vec(16,i8)
  attributes: nounwind
  names:
    20-: aarch64.neon.fp8.fmlalb aarch64.neon.fp8.fmlallbb aarch64.neon.fp8.fmlallbt aarch64.neon.fp8.fmlalltb
      aarch64.neon.fp8.fmlalltt aarch64.neon.fp8.fmlalt
- signature: any(vector) <- same(0) vec(16,i8) vec(16,i8) immarg(i32)
  attributes: nounwind
  names:
    20-: aarch64.neon.fp8.fmlalb.lane aarch64.neon.fp8.fmlallbb.lane aarch64.neon.fp8.fmlallbt.lane
      aarch64.neon.fp8.fmlalltb.lane aarch64.neon.fp8.fmlalltt.lane aarch64.neon.fp8.fmlalt.lane
- signature: any(vector) <- same(0) ints(0)
  attributes: nounwind
  names:
    18-21: aarch64.sve.tblq
    10-21: aarch64.sve.tbl
    20-: aarch64.neon.fp8.fscale
    10-: aarch64.sve.ftsmul.x aarch64.sve.ftssel.x
- signature: struct(any(vector),same(0)) <- any(pointer,scalar)
  attributes: nounwind
  names:
    -8: aarch64.neon.ld1x2 aarch64.neon.ld2 aarch64.neon.ld2r
- signature: struct(same(0),any(vector)) <- any(pointer,scalar)
  attributes: nounwind
  names:
    9-: aarch64.neon.ld1x2 aarch64.neon.ld2 aarch64.neon.ld2r
- signature: struct(any(vector),same(0),same(0)) <- any(pointer,scalar)
  attributes: nounwind
  names:
    -8: aarch64.neon.ld1x3 aarch64.neon.ld3 aarch64.neon.ld3r
- signature: struct(same(0),same(0),any(vector)) <- any(pointer,scalar)
  attributes: nounwind
  names:
    9-: aarch64.neon.ld1x3 aarch64.neon.ld3 aarch64.neon.ld3r
- signature: struct(any(vector),same(0),same(0),same(0)) <- any(pointer,scalar)
  attributes: nounwind
  names:
    -8: aarch64.neon.ld1x4 aarch64.neon.ld4 aarch64.neon.ld4r
- signature: struct(same(0),same(0),same(0),any(vector)) <- any(pointer,scalar)
  attributes: nounwind
  names:
    9-: aarch64.neon.ld1x4 aarch64.neon.ld4 aarch64.neon.ld4r
- signature: struct(any(vector),same(0)) <- same(0) same(0) i64 any(pointer,scalar)
  attributes: nounwind
  names:
    -8: aarch64.neon.ld2lane
- signature: struct(same(0),same(0)) <- same(0) any(vector) i64 any(pointer,scalar)
  attributes: nounwind
  names:
    9-: aarch64.neon.ld2lane
- signature: struct(any(vector),same(0),same(0)) <- same(0) same(0) same(0) i64 any(pointer,scalar)
  attributes: nounwind
  names:
    -8: aarch64.neon.ld3lane
- signature: struct(same(0),same(0),same(0)) <- same(0) same(0) any(vector) i64 any(pointer,scalar)
  attributes: nounwind
  names:
    9-: aarch64.neon.ld3lane
- signature: struct(any(vector),same(0),same(0),same(0)) <- same(0) same(0) same(0) same(0) i64 any(pointer,scalar)
  attributes: nounwind
  names:
    -8: aarch64.neon.ld4lane
- signature: struct(same(0),same(0),same(0),same(0)) <- same(0) same(0) same(0) any(vector) i64 any(pointer,scalar)
  attributes: nounwind
  names:
    9-: aarch64.neon.ld4lane
- signature: any(vector) <- narrower(0) narrower(0)
  attributes: nounwind
  names:
    all: aarch64.neon.pmull aarch64.neon.smull aarch64.neon.sqdmull aarch64.neon.umull
- signature: vec(16,i8) <- i64 i64
  attributes: nounwind
  names:
    all: aarch64.neon.pmull64
- signature: any(int) <- wider(0) i32
  attributes: nounwind
  names:
    -21: aarch64.neon.rshrn aarch64.neon.sqrshrn aarch64.neon.sqrshrun aarch64.neon.sqshrn aarch64.neon.sqshrun
      aarch64.neon.uqrshrn aarch64.neon.uqshrn
- signature: any(int) <- wider(0) immarg(i32)
  attributes: nounwind
  names:
    22-: aarch64.neon.rshrn aarch64.neon.sqrshrn aarch64.neon.sqrshrun aarch64.neon.sqshrn aarch64.neon.sqshrun
      aarch64.neon.uqrshrn aarch64.neon.uqshrn
- signature: any(int) <- any(vector)
  attributes: nounwind
  names:
    all: aarch64.neon.saddlv aarch64.neon.saddv aarch64.neon.smaxv aarch64.neon.sminv aarch64.neon.uaddlv aarch64.neon.uaddv
      aarch64.neon.umaxv aarch64.neon.uminv
- signature: any(int) <- any(int)
  attributes: nounwind
  names:
    -15: aarch64.neon.scalar.sqxtn aarch64.neon.scalar.sqxtun aarch64.neon.scalar.uqxtn
- signature: any <- any
  attributes: nounwind
  names:
    16-: aarch64.neon.scalar.sqxtn aarch64.neon.scalar.sqxtun aarch64.neon.scalar.uqxtn
- signature: any(vector) <- narrower(0)
  attributes: nounwind
  names:
    all: aarch64.neon.shll
- signature: any(int) <- same(0) same(0)
  attributes: nounwind
  names:
    all: aarch64.neon.sqadd aarch64.neon.sqdmulh aarch64.neon.sqrdmulh aarch64.neon.sqrshl aarch64.neon.sqshl aarch64.neon.sqshlu
      aarch64.neon.sqsub aarch64.neon.srshl aarch64.neon.sshl aarch64.neon.suqadd aarch64.neon.uqadd aarch64.neon.uqrshl
      aarch64.neon.uqshl aarch64.neon.uqsub aarch64.neon.urshl aarch64.neon.ushl aarch64.neon.usqadd aarch64.sdiv aarch64.udiv
- signature: any(int) <- same(0) any(int) i32
  attributes: nounwind
  names:
    11-: aarch64.neon.sqdmulh.lane aarch64.neon.sqdmulh.laneq aarch64.neon.sqrdmulh.lane aarch64.neon.sqrdmulh.laneq
- signature: i64 <- i32 i32
  attributes: nounwind
  names:
    all: aarch64.neon.sqdmulls.scalar
- signature: any(int) <- same(0) same(0) same(0)
  attributes: nounwind
  names:
    14-: aarch64.neon.sqrdmlah aarch64.neon.sqrdmlsh
- signature: any(int) <- wider(0)
  attributes: nounwind
  names:
    all: aarch64.neon.sqxtn aarch64.neon.sqxtun aarch64.neon.uqxtn
- signature: any(vector) <- narrower(0) i32
  attributes: nounwind
  names:
    all: aarch64.neon.sshll aarch64.neon.ushll
- signature: void <- any(vector) same(0) any(pointer,scalar)
  attributes: nounwind
  names:
    all: aarch64.neon.st1x2 aarch64.neon.st2
- signature: void <- any(vector) same(0) same(0) any(pointer,scalar)
  attributes: nounwind
  names:
    all: aarch64.neon.st1x3 aarch64.neon.st3
- signature: void <- any(vector) same(0) same(0) same(0) any(pointer,scalar)
  attributes: nounwind
  names:
    all: aarch64.neon.st1x4 aarch64.neon.st4
- signature: void <- any(vector) same(0) i64 any(pointer,scalar)
  attributes: nounwind
  names:
    all: aarch64.neon.st2lane
- signature: void <- any(vector) same(0) same(0) i64 any(pointer,scalar)
  attributes: nounwind
  names:
    all: aarch64.neon.st3lane
- signature: void <- any(vector) same(0) same(0) same(0) i64 any(pointer,scalar)
  attributes: nounwind
  names:
    all: aarch64.neon.st4lane
- signature: any(vector) <- vec(16,i8) same(0)
  attributes: nounwind
  names:
    all: aarch64.neon.tbl1
- signature: any(vector) <- vec(16,i8) vec(16,i8) same(0)
  attributes: nounwind
  names:
    all: aarch64.neon.tbl2
- signature: any(vector) <- vec(16,i8) vec(16,i8) vec(16,i8) same(0)
  attributes: nounwind
  names:
    all: aarch64.neon.tbl3
- signature: any(vector) <- vec(16,i8) vec(16,i8) vec(16,i8) vec(16,i8) same(0)
  attributes: nounwind
  names:
    all: aarch64.neon.tbl4
- signature: any(vector) <- same(0) vec(16,i8) same(0)
  attributes: nounwind
  names:
    all: aarch64.neon.tbx1
- signature: any(vector) <- same(0) vec(16,i8) vec(16,i8) same(0)
  attributes: nounwind
  names:
    all: aarch64.neon.tbx2
- signature: any(vector) <- same(0) vec(16,i8) vec(16,i8) vec(16,i8) same(0)
  attributes: nounwind
  names:
    all: aarch64.neon.tbx3
- signature: any(vector) <- same(0) vec(16,i8) vec(16,i8) vec(16,i8) vec(16,i8) same(0)
  attributes: nounwind
  names:
    all: aarch64.neon.tbx4
- signature: any(vector) <- any(vector) i64 same(0) i64
  attributes: nounwind
  names:
    all: aarch64.neon.vcopy.lane
- signature: any(int) <- any(float) i32
  attributes: nounwind
  names:
    -21: aarch64.neon.vcvtfp2fxs aarch64.neon.vcvtfp2fxu
- signature: any(int) <- any(float) immarg(i32)
  attributes: nounwind
  names:
    22-: aarch64.neon.vcvtfp2fxs aarch64.neon.vcvtfp2fxu
- signature: vec(4,i16) <- vec(4,float)
  attributes: nounwind
  names:
    -22: aarch64.neon.vcvtfp2hf
- signature: any(float) <- any(int) i32
  attributes: nounwind
  names:
    -21: aarch64.neon.vcvtfxs2fp aarch64.neon.vcvtfxu2fp
- signature: any(float) <- any(int) immarg(i32)
  attributes: nounwind
  names:
    22-: aarch64.neon.vcvtfxs2fp aarch64.neon.vcvtfxu2fp
- signature: vec(4,float) <- vec(4,i16)
  attributes: nounwind
  names:
    -22: aarch64.neon.vcvthf2fp
- signature: any(vector) <- any(vector) vec(8,i8) immarg(i32)
  attributes: nounwind
  names:
    20-: aarch64.neon.vluti2.lane
- signature: any(vector) <- any(vector) vec(16,i8) immarg(i32)
  attributes: nounwind
  names:
    20-: aarch64.neon.vluti2.laneq
- signature: any(vector) <- same(0) vec(8,i8) immarg(i32)
  attributes: nounwind
  names:
    20-: aarch64.neon.vluti4q.lane
- signature: any(vector) <- same(0) same(0) vec(8,i8) immarg(i32)
  attributes: nounwind
  names:
    20-: aarch64.neon.vluti4q.lane.x2
- signature: any(vector) <- same(0) vec(16,i8) immarg(i32)
  attributes: nounwind
  names:
    20-: aarch64.neon.vluti4q.laneq
- signature: any(vector) <- same(0) same(0) vec(16,i8) immarg(i32)
  attributes: nounwind
  names:
    20-: aarch64.neon.vluti4q.laneq.x2
- signature: any(vector) <- same(0) same(0) i32
  attributes: nounwind
  names:
    10: aarch64.sve.ext aarch64.sve.fmul.lane aarch64.sve.ftmad.x
    -21: aarch64.neon.vsli aarch64.neon.vsri
- signature: any(vector) <- same(0) same(0) immarg(i32)
  attributes: nounwind
  names:
    18-21: aarch64.sve.extq
    11-21: aarch64.sve.cadd.x aarch64.sve.ext aarch64.sve.mul.lane aarch64.sve.sli aarch64.sve.sqcadd.x aarch64.sve.sqdmulh.lane
      aarch64.sve.sqrdmulh.lane aarch64.sve.sri aarch64.sve.srsra aarch64.sve.ssra aarch64.sve.ursra aarch64.sve.usra
      aarch64.sve.xar
    22-: aarch64.neon.vsli aarch64.neon.vsri
    11-: aarch64.sve.fmul.lane aarch64.sve.ftmad.x
- signature: void <- ptr immarg(i32) immarg(i32) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    16-: aarch64.prefetch
- signature: void <- ptr
  attributes: nounwind
  names:
    23-: aarch64.prefetch.ir
- signature: void <- ptr immarg(i32) immarg(i32) i64
  attributes: nounwind
  names:
    22-: aarch64.range.prefetch
- signature: struct(i64,i1) <-
  attributes: nounwind
  names:
    13-: aarch64.rndr aarch64.rndrrs
- signature: void <- i64
  attributes: nounwind
  names:
    15: aarch64.sme.zero
    20-: aarch64.set.fpmr
    19-: aarch64.set.fpsr
    15-: aarch64.sme.set.tpidr2
    13-: aarch64.set.fpcr
- signature: void <- ptr i64
  attributes: nounwind
  names:
    9-: aarch64.settag aarch64.settag.zero
- signature: float <- double
  attributes: nounwind
  names:
    all: aarch64.sisd.fcvtxn
- signature: void <- i32 any(vector) same(0) same(0)
  attributes: nounwind
  names:
    17-: aarch64.sme.fdot.single.za32.vg1x2 aarch64.sme.sdot.single.za32.vg1x2 aarch64.sme.sdot.single.za64.vg1x2
      aarch64.sme.smla.za32.single.vg4x2 aarch64.sme.smla.za64.single.vg4x2 aarch64.sme.smls.za32.single.vg4x2
      aarch64.sme.smls.za64.single.vg4x2 aarch64.sme.sudot.single.za32.vg1x2 aarch64.sme.sumla.za32.single.vg4x2
      aarch64.sme.udot.single.za32.vg1x2 aarch64.sme.udot.single.za64.vg1x2 aarch64.sme.umla.za32.single.vg4x2
      aarch64.sme.umla.za64.single.vg4x2 aarch64.sme.umls.za32.single.vg4x2 aarch64.sme.umls.za64.single.vg4x2
      aarch64.sme.usdot.single.za32.vg1x2 aarch64.sme.usmla.za32.single.vg4x2
    16-: aarch64.sme.add.write.single.za.vg1x2 aarch64.sme.fmla.single.vg1x2 aarch64.sme.fmlal.single.vg2x2
      aarch64.sme.fmls.single.vg1x2 aarch64.sme.fmlsl.single.vg2x2 aarch64.sme.smlal.single.vg2x2
      aarch64.sme.smlsl.single.vg2x2 aarch64.sme.sub.write.single.za.vg1x2 aarch64.sme.umlal.single.vg2x2
      aarch64.sme.umlsl.single.vg2x2
- signature: void <- i32 any(vector) same(0) same(0) same(0) same(0)
  attributes: nounwind
  names:
    17-: aarch64.sme.fdot.single.za32.vg1x4 aarch64.sme.sdot.single.za32.vg1x4 aarch64.sme.sdot.single.za64.vg1x4
      aarch64.sme.smla.za32.single.vg4x4 aarch64.sme.smla.za64.single.vg4x4 aarch64.sme.smls.za32.single.vg4x4
      aarch64.sme.smls.za64.single.vg4x4 aarch64.sme.sudot.single.za32.vg1x4 aarch64.sme.sumla.za32.single.vg4x4
      aarch64.sme.udot.single.za32.vg1x4 aarch64.sme.udot.single.za64.vg1x4 aarch64.sme.umla.za32.single.vg4x4
      aarch64.sme.umla.za64.single.vg4x4 aarch64.sme.umls.za32.single.vg4x4 aarch64.sme.umls.za64.single.vg4x4
      aarch64.sme.usdot.single.za32.vg1x4 aarch64.sme.usmla.za32.single.vg4x4
    16-: aarch64.sme.add.write.single.za.vg1x4 aarch64.sme.fmla.single.vg1x4 aarch64.sme.fmlal.single.vg2x4
      aarch64.sme.fmls.single.vg1x4 aarch64.sme.fmlsl.single.vg2x4 aarch64.sme.smlal.single.vg2x4
      aarch64.sme.smlsl.single.vg2x4 aarch64.sme.sub.write.single.za.vg1x4 aarch64.sme.umlal.single.vg2x4
      aarch64.sme.umlsl.single.vg2x4
- signature: void <- i32 any(vector) same(0) same(0) same(0)
  attributes: nounwind
  names:
    19-: aarch64.sme.add.za16.vg1x4 aarch64.sme.sub.za16.vg1x4
    17-: aarch64.sme.add.za32.vg1x4 aarch64.sme.add.za64.vg1x4 aarch64.sme.fdot.za32.vg1x2 aarch64.sme.sdot.za32.vg1x2
      aarch64.sme.sdot.za64.vg1x2 aarch64.sme.smla.za32.vg4x2 aarch64.sme.smla.za64.vg4x2 aarch64.sme.smls.za32.vg4x2
      aarch64.sme.smls.za64.vg4x2 aarch64.sme.sub.za32.vg1x4 aarch64.sme.sub.za64.vg1x4 aarch64.sme.udot.za32.vg1x2
      aarch64.sme.udot.za64.vg1x2 aarch64.sme.umla.za32.vg4x2 aarch64.sme.umla.za64.vg4x2 aarch64.sme.umls.za32.vg4x2
      aarch64.sme.umls.za64.vg4x2 aarch64.sme.usdot.za32.vg1x2 aarch64.sme.usmla.za32.vg4x2 aarch64.sme.write.vg1x4
    16-: aarch64.sme.add.write.za.vg1x2 aarch64.sme.fmla.vg1x2 aarch64.sme.fmlal.vg2x2 aarch64.sme.fmls.vg1x2
      aarch64.sme.fmlsl.vg2x2 aarch64.sme.smlal.vg2x2 aarch64.sme.smlsl.vg2x2 aarch64.sme.sub.write.za.vg1x2
      aarch64.sme.umlal.vg2x2 aarch64.sme.umlsl.vg2x2
- signature: void <- i32 any(vector) same(0) same(0) same(0) same(0) same(0) same(0) same(0)
  attributes: nounwind
  names:
    17-: aarch64.sme.fdot.za32.vg1x4 aarch64.sme.sdot.za32.vg1x4 aarch64.sme.sdot.za64.vg1x4 aarch64.sme.smla.za32.vg4x4
      aarch64.sme.smla.za64.vg4x4 aarch64.sme.smls.za32.vg4x4 aarch64.sme.smls.za64.vg4x4 aarch64.sme.udot.za32.vg1x4
      aarch64.sme.udot.za64.vg1x4 aarch64.sme.umla.za32.vg4x4 aarch64.sme.umla.za64.vg4x4 aarch64.sme.umls.za32.vg4x4
      aarch64.sme.umls.za64.vg4x4 aarch64.sme.usdot.za32.vg1x4 aarch64.sme.usmla.za32.vg4x4
    16-: aarch64.sme.add.write.za.vg1x4 aarch64.sme.fmla.vg1x4 aarch64.sme.fmlal.vg2x4 aarch64.sme.fmls.vg1x4
      aarch64.sme.fmlsl.vg2x4 aarch64.sme.smlal.vg2x4 aarch64.sme.smlsl.vg2x4 aarch64.sme.sub.write.za.vg1x4
      aarch64.sme.umlal.vg2x4 aarch64.sme.umlsl.vg2x4
- signature: void <- i32 any(vector) same(0)
  attributes: nounwind
  names:
    19-: aarch64.sme.add.za16.vg1x2 aarch64.sme.sub.za16.vg1x2
    17-: aarch64.sme.add.za32.vg1x2 aarch64.sme.add.za64.vg1x2 aarch64.sme.smla.za32.single.vg4x1
      aarch64.sme.smla.za64.single.vg4x1 aarch64.sme.smls.za32.single.vg4x1 aarch64.sme.smls.za64.single.vg4x1
      aarch64.sme.sub.za32.vg1x2 aarch64.sme.sub.za64.vg1x2 aarch64.sme.umla.za32.single.vg4x1
      aarch64.sme.umla.za64.single.vg4x1 aarch64.sme.umls.za32.single.vg4x1 aarch64.sme.umls.za64.single.vg4x1
      aarch64.sme.usmla.za32.single.vg4x1 aarch64.sme.write.vg1x2
    16-: aarch64.sme.fmlal.single.vg2x1 aarch64.sme.fmlsl.single.vg2x1 aarch64.sme.smlal.single.vg2x1
      aarch64.sme.smlsl.single.vg2x1 aarch64.sme.umlal.single.vg2x1 aarch64.sme.umlsl.single.vg2x1
- signature: void <- i64 lanes(0,i1) lanes(0,i1) any(vector)
  attributes: nounwind
  names:
    15: aarch64.sme.addha aarch64.sme.addva
- signature: void <- immarg(i32) lanes(0,i1) lanes(0,i1) any(vector)
  attributes: nounwind
  names:
    16-: aarch64.sme.addha aarch64.sme.addva
- signature: void <- immarg(i32) lanes(0,i1) lanes(0,i1) same(0) any(vector)
  attributes: nounwind
  names:
    19-: aarch64.sme.mopa.nonwide aarch64.sme.mops.nonwide
    17-: aarch64.sme.bmopa.za32 aarch64.sme.bmops.za32 aarch64.sme.smopa.za32 aarch64.sme.smops.za32 aarch64.sme.umopa.za32
      aarch64.sme.umops.za32
    16-: aarch64.sme.mopa aarch64.sme.mopa.wide aarch64.sme.mops aarch64.sme.mops.wide aarch64.sme.smopa.wide
      aarch64.sme.smops.wide aarch64.sme.sumopa.wide aarch64.sme.sumops.wide aarch64.sme.umopa.wide aarch64.sme.umops.wide
      aarch64.sme.usmopa.wide aarch64.sme.usmops.wide
- signature: struct(any(vector),same(0)) <- same(0) same(0) same(0) same(0)
  attributes: nounwind
  names:
    22-: aarch64.sve.fmul.x2
    20-: aarch64.sme.famax.x2 aarch64.sme.famin.x2
    19-: aarch64.sve.bfclamp.single.x2
    17-: aarch64.sve.fclamp.single.x2 aarch64.sve.fmax.x2 aarch64.sve.fmaxnm.x2 aarch64.sve.fmin.x2 aarch64.sve.fminnm.x2
      aarch64.sve.sclamp.single.x2 aarch64.sve.smax.x2 aarch64.sve.smin.x2 aarch64.sve.sqdmulh.vgx2 aarch64.sve.srshl.x2
      aarch64.sve.uclamp.single.x2 aarch64.sve.umax.x2 aarch64.sve.umin.x2 aarch64.sve.urshl.x2
- signature: struct(any(vector),same(0),same(0),same(0)) <- same(0) same(0) same(0) same(0) same(0) same(0) same(0) same(0)
  attributes: nounwind
  names:
    22-: aarch64.sve.fmul.x4
    20-: aarch64.sme.famax.x4 aarch64.sme.famin.x4
    17-: aarch64.sve.fmax.x4 aarch64.sve.fmaxnm.x4 aarch64.sve.fmin.x4 aarch64.sve.fminnm.x4 aarch64.sve.smax.x4
      aarch64.sve.smin.x4 aarch64.sve.sqdmulh.vgx4 aarch64.sve.srshl.x4 aarch64.sve.umax.x4 aarch64.sve.umin.x4
      aarch64.sve.urshl.x4
- signature: void <- i32 any(vector) same(0) same(0) immarg(i32)
  attributes: nounwind
  names:
    17-: aarch64.sme.fdot.lane.za32.vg1x2 aarch64.sme.sdot.lane.za32.vg1x2 aarch64.sme.sdot.lane.za64.vg1x2
      aarch64.sme.smla.za32.lane.vg4x2 aarch64.sme.smla.za64.lane.vg4x2 aarch64.sme.smls.za32.lane.vg4x2
      aarch64.sme.smls.za64.lane.vg4x2 aarch64.sme.sudot.lane.za32.vg1x2 aarch64.sme.sumla.za32.lane.vg4x2
      aarch64.sme.udot.lane.za32.vg1x2 aarch64.sme.udot.lane.za64.vg1x2 aarch64.sme.umla.za32.lane.vg4x2
      aarch64.sme.umla.za64.lane.vg4x2 aarch64.sme.umls.za32.lane.vg4x2 aarch64.sme.umls.za64.lane.vg4x2
      aarch64.sme.usdot.lane.za32.vg1x2 aarch64.sme.usmla.za32.lane.vg4x2
    16-: aarch64.sme.fmla.lane.vg1x2 aarch64.sme.fmlal.lane.vg2x2 aarch64.sme.fmls.lane.vg1x2 aarch64.sme.fmlsl.lane.vg2x2
      aarch64.sme.fvdot.lane.za32.vg1x2 aarch64.sme.smlal.lane.vg2x2 aarch64.sme.smlsl.lane.vg2x2
      aarch64.sme.svdot.lane.za32.vg1x2 aarch64.sme.umlal.lane.vg2x2 aarch64.sme.umlsl.lane.vg2x2
      aarch64.sme.uvdot.lane.za32.vg1x2
- signature: void <- i32 any(vector) same(0) same(0) same(0) same(0) immarg(i32)
  attributes: nounwind
  names:
    17-: aarch64.sme.fdot.lane.za32.vg1x4 aarch64.sme.sdot.lane.za32.vg1x4 aarch64.sme.sdot.lane.za64.vg1x4
      aarch64.sme.smla.za32.lane.vg4x4 aarch64.sme.smla.za64.lane.vg4x4 aarch64.sme.smls.za32.lane.vg4x4
      aarch64.sme.smls.za64.lane.vg4x4 aarch64.sme.sudot.lane.za32.vg1x4 aarch64.sme.sumla.za32.lane.vg4x4
      aarch64.sme.udot.lane.za32.vg1x4 aarch64.sme.udot.lane.za64.vg1x4 aarch64.sme.umla.za32.lane.vg4x4
      aarch64.sme.umla.za64.lane.vg4x4 aarch64.sme.umls.za32.lane.vg4x4 aarch64.sme.umls.za64.lane.vg4x4
      aarch64.sme.usdot.lane.za32.vg1x4 aarch64.sme.usmla.za32.lane.vg4x4
    16-: aarch64.sme.fmla.lane.vg1x4 aarch64.sme.fmlal.lane.vg2x4 aarch64.sme.fmls.lane.vg1x4 aarch64.sme.fmlsl.lane.vg2x4
      aarch64.sme.smlal.lane.vg2x4 aarch64.sme.smlsl.lane.vg2x4 aarch64.sme.suvdot.lane.za32.vg1x4
      aarch64.sme.svdot.lane.za32.vg1x4 aarch64.sme.svdot.lane.za64.vg1x4 aarch64.sme.umlal.lane.vg2x4
      aarch64.sme.umlsl.lane.vg2x4 aarch64.sme.usvdot.lane.za32.vg1x4 aarch64.sme.uvdot.lane.za32.vg1x4
      aarch64.sme.uvdot.lane.za64.vg1x4
- signature: void <- i32 any(vector) same(0) immarg(i32)
  attributes: nounwind
  names:
    17-: aarch64.sme.smla.za32.lane.vg4x1 aarch64.sme.smla.za64.lane.vg4x1 aarch64.sme.smls.za32.lane.vg4x1
      aarch64.sme.smls.za64.lane.vg4x1 aarch64.sme.sumla.za32.lane.vg4x1 aarch64.sme.umla.za32.lane.vg4x1
      aarch64.sme.umla.za64.lane.vg4x1 aarch64.sme.umls.za32.lane.vg4x1 aarch64.sme.umls.za64.lane.vg4x1
      aarch64.sme.usmla.za32.lane.vg4x1
    16-: aarch64.sme.fmlal.lane.vg2x1 aarch64.sme.fmlsl.lane.vg2x1 aarch64.sme.smlal.lane.vg2x1 aarch64.sme.smlsl.lane.vg2x1
      aarch64.sme.umlal.lane.vg2x1 aarch64.sme.umlsl.lane.vg2x1
- signature: void <- i32 nxvec(16,i8) nxvec(16,i8) nxvec(16,i8) immarg(i32)
  attributes: nounwind
  names:
    20-: aarch64.sme.fp8.fdot.lane.za16.vg1x2 aarch64.sme.fp8.fdot.lane.za32.vg1x2 aarch64.sme.fp8.fmlal.lane.za16.vg2x2
      aarch64.sme.fp8.fmlall.lane.za32.vg4x2 aarch64.sme.fp8.fvdot.lane.za16.vg1x2 aarch64.sme.fp8.fvdotb.lane.za32.vg1x4
      aarch64.sme.fp8.fvdott.lane.za32.vg1x4
- signature: void <- i32 nxvec(16,i8) nxvec(16,i8) nxvec(16,i8) nxvec(16,i8) nxvec(16,i8) immarg(i32)
  attributes: nounwind
  names:
    20-: aarch64.sme.fp8.fdot.lane.za16.vg1x4 aarch64.sme.fp8.fdot.lane.za32.vg1x4 aarch64.sme.fp8.fmlal.lane.za16.vg2x4
      aarch64.sme.fp8.fmlall.lane.za32.vg4x4
- signature: void <- i32 nxvec(16,i8) nxvec(16,i8) nxvec(16,i8) nxvec(16,i8)
  attributes: nounwind
  names:
    20-: aarch64.sme.fp8.fdot.multi.za16.vg1x2 aarch64.sme.fp8.fdot.multi.za32.vg1x2 aarch64.sme.fp8.fmlal.multi.za16.vg2x2
      aarch64.sme.fp8.fmlall.multi.za32.vg4x2
- signature: void <- i32 nxvec(16,i8) nxvec(16,i8) nxvec(16,i8) nxvec(16,i8) nxvec(16,i8) nxvec(16,i8) nxvec(16,i8) nxvec(16,i8)
  attributes: nounwind
  names:
    20-: aarch64.sme.fp8.fdot.multi.za16.vg1x4 aarch64.sme.fp8.fdot.multi.za32.vg1x4 aarch64.sme.fp8.fmlal.multi.za16.vg2x4
      aarch64.sme.fp8.fmlall.multi.za32.vg4x4
- signature: void <- i32 nxvec(16,i8) nxvec(16,i8) nxvec(16,i8)
  attributes: nounwind
  names:
    20-: aarch64.sme.fp8.fdot.single.za16.vg1x2 aarch64.sme.fp8.fdot.single.za32.vg1x2 aarch64.sme.fp8.fmlal.single.za16.vg2x2
      aarch64.sme.fp8.fmlall.single.za32.vg4x2
- signature: void <- i32 nxvec(16,i8) nxvec(16,i8) nxvec(16,i8) nxvec(16,i8) nxvec(16,i8)
  attributes: nounwind
  names:
    20-: aarch64.sme.fp8.fdot.single.za16.vg1x4 aarch64.sme.fp8.fdot.single.za32.vg1x4 aarch64.sme.fp8.fmlal.single.za16.vg2x4
      aarch64.sme.fp8.fmlall.single.za32.vg4x4
- signature: void <- i32 nxvec(16,i8) nxvec(16,i8) immarg(i32)
  attributes: nounwind
  names:
    20-: aarch64.sme.fp8.fmlal.lane.za16.vg2x1 aarch64.sme.fp8.fmlall.lane.za32.vg4x1
- signature: void <- i32 nxvec(16,i8) nxvec(16,i8)
  attributes: nounwind
  names:
    20-21: aarch64.sme.fp8.fmlal.single.za16.vg2x1 aarch64.sme.fp8.fmlall.single.za32.vg4x1
    22-: aarch64.sme.fp8.fmlal.za16.vg2x1 aarch64.sme.fp8.fmlall.za32.vg4x1
- signature: void <- immarg(i32) any(vector) same(0)
  attributes: nounwind
  names:
    21-: aarch64.sme.fp8.fmop4a.za16.1x1 aarch64.sme.fp8.fmop4a.za32.1x1 aarch64.sme.mop4a.1x1 aarch64.sme.mop4a.wide.1x1
      aarch64.sme.mop4s.1x1 aarch64.sme.mop4s.wide.1x1 aarch64.sme.smop4a.wide.1x1 aarch64.sme.smop4a.za64.wide.1x1
      aarch64.sme.smop4s.wide.1x1 aarch64.sme.smop4s.za64.wide.1x1 aarch64.sme.sumop4a.wide.1x1
      aarch64.sme.sumop4a.za64.wide.1x1 aarch64.sme.sumop4s.wide.1x1 aarch64.sme.sumop4s.za64.wide.1x1
      aarch64.sme.umop4a.wide.1x1 aarch64.sme.umop4a.za64.wide.1x1 aarch64.sme.umop4s.wide.1x1
      aarch64.sme.umop4s.za64.wide.1x1 aarch64.sme.usmop4a.wide.1x1 aarch64.sme.usmop4a.za64.wide.1x1
      aarch64.sme.usmop4s.wide.1x1 aarch64.sme.usmop4s.za64.wide.1x1
- signature: void <- immarg(i32) any(vector) same(0) same(0)
  attributes: nounwind
  names:
    21-: aarch64.sme.fp8.fmop4a.za16.1x2 aarch64.sme.fp8.fmop4a.za16.2x1 aarch64.sme.fp8.fmop4a.za32.1x2
      aarch64.sme.fp8.fmop4a.za32.2x1 aarch64.sme.mop4a.1x2 aarch64.sme.mop4a.2x1 aarch64.sme.mop4a.wide.1x2
      aarch64.sme.mop4a.wide.2x1 aarch64.sme.mop4s.1x2 aarch64.sme.mop4s.2x1 aarch64.sme.mop4s.wide.1x2
      aarch64.sme.mop4s.wide.2x1 aarch64.sme.smop4a.wide.1x2 aarch64.sme.smop4a.wide.2x1 aarch64.sme.smop4a.za64.wide.1x2
      aarch64.sme.smop4a.za64.wide.2x1 aarch64.sme.smop4s.wide.1x2 aarch64.sme.smop4s.wide.2x1
      aarch64.sme.smop4s.za64.wide.1x2 aarch64.sme.smop4s.za64.wide.2x1 aarch64.sme.sumop4a.wide.1x2
      aarch64.sme.sumop4a.wide.2x1 aarch64.sme.sumop4a.za64.wide.1x2 aarch64.sme.sumop4a.za64.wide.2x1
      aarch64.sme.sumop4s.wide.1x2 aarch64.sme.sumop4s.wide.2x1 aarch64.sme.sumop4s.za64.wide.1x2
      aarch64.sme.sumop4s.za64.wide.2x1 aarch64.sme.umop4a.wide.1x2 aarch64.sme.umop4a.wide.2x1
      aarch64.sme.umop4a.za64.wide.1x2 aarch64.sme.umop4a.za64.wide.2x1 aarch64.sme.umop4s.wide.1x2
      aarch64.sme.umop4s.wide.2x1 aarch64.sme.umop4s.za64.wide.1x2 aarch64.sme.umop4s.za64.wide.2x1
      aarch64.sme.usmop4a.wide.1x2 aarch64.sme.usmop4a.wide.2x1 aarch64.sme.usmop4a.za64.wide.1x2
      aarch64.sme.usmop4a.za64.wide.2x1 aarch64.sme.usmop4s.wide.1x2 aarch64.sme.usmop4s.wide.2x1
      aarch64.sme.usmop4s.za64.wide.1x2 aarch64.sme.usmop4s.za64.wide.2x1
- signature: void <- immarg(i32) any(vector) same(0) same(0) same(0)
  attributes: nounwind
  names:
    21-: aarch64.sme.fp8.fmop4a.za16.2x2 aarch64.sme.fp8.fmop4a.za32.2x2 aarch64.sme.mop4a.2x2 aarch64.sme.mop4a.wide.2x2
      aarch64.sme.mop4s.2x2 aarch64.sme.mop4s.wide.2x2 aarch64.sme.smop4a.wide.2x2 aarch64.sme.smop4a.za64.wide.2x2
      aarch64.sme.smop4s.wide.2x2 aarch64.sme.smop4s.za64.wide.2x2 aarch64.sme.sumop4a.wide.2x2
      aarch64.sme.sumop4a.za64.wide.2x2 aarch64.sme.sumop4s.wide.2x2 aarch64.sme.sumop4s.za64.wide.2x2
      aarch64.sme.umop4a.wide.2x2 aarch64.sme.umop4a.za64.wide.2x2 aarch64.sme.umop4s.wide.2x2
      aarch64.sme.umop4s.za64.wide.2x2 aarch64.sme.usmop4a.wide.2x2 aarch64.sme.usmop4a.za64.wide.2x2
      aarch64.sme.usmop4s.wide.2x2 aarch64.sme.usmop4s.za64.wide.2x2
- signature: void <- immarg(i32) nxvec(16,i1) nxvec(16,i1) nxvec(16,i8) nxvec(16,i8)
  attributes: nounwind
  names:
    20-: aarch64.sme.fp8.fmopa.za16 aarch64.sme.fp8.fmopa.za32
- signature: void <- immarg(i32) nxvec(16,i8) nxvec(16,i8) nxvec(16,i8) nxvec(16,i8) immarg(i32)
  attributes: nounwind
  names:
    23-: aarch64.sme.fp8.ftmopa.za16 aarch64.sme.fp8.ftmopa.za32
- signature: struct(any(vector),same(0)) <- same(0) same(0) ints(0)
  attributes: nounwind
  names:
    22-: aarch64.sve.fscale.single.x2
    20-: aarch64.sme.fp8.scale.single.x2
- signature: struct(any(vector),same(0),same(0),same(0)) <- same(0) same(0) same(0) same(0) ints(0)
  attributes: nounwind
  names:
    22-: aarch64.sve.fscale.single.x4
    20-: aarch64.sme.fp8.scale.single.x4
- signature: struct(any(vector),same(0)) <- same(0) same(0) ints(0) ints(0)
  attributes: nounwind
  names:
    22-: aarch64.sve.fscale.x2
    20-: aarch64.sme.fp8.scale.x2
- signature: struct(any(vector),same(0),same(0),same(0)) <- same(0) same(0) same(0) same(0) ints(0) ints(0) ints(0) ints(0)
  attributes: nounwind
  names:
    22-: aarch64.sve.fscale.x4
    20-: aarch64.sme.fp8.scale.x4
- signature: void <- immarg(i32) any(vector) same(0) same(0) nxvec(16,i8) immarg(i32)
  attributes: nounwind
  names:
    21-: aarch64.sme.ftmopa.za16 aarch64.sme.ftmopa.za32 aarch64.sme.stmopa.za32 aarch64.sme.sutmopa.za32
      aarch64.sme.ustmopa.za32 aarch64.sme.utmopa.za32
- signature: i1 <-
  attributes: nounwind
  names:
    20-: aarch64.sme.in.streaming.mode
- signature: void <- nxvec(16,i1) ptr i64 i32
  attributes: nounwind
  names:
    15: aarch64.sme.ld1b.horiz aarch64.sme.ld1b.vert aarch64.sme.st1b.horiz aarch64.sme.st1b.vert
- signature: void <- nxvec(16,i1) ptr immarg(i32) i32
  attributes: nounwind
  names:
    16-22: aarch64.sme.ld1b.horiz aarch64.sme.ld1b.vert aarch64.sme.st1b.horiz aarch64.sme.st1b.vert
- signature: void <- nxvec(16,i1) any(pointer,scalar) immarg(i32) i32
  attributes: nounwind
  names:
    23-: aarch64.sme.ld1b.horiz aarch64.sme.ld1b.vert aarch64.sme.st1b.horiz aarch64.sme.st1b.vert
- signature: void <- nxvec(2,i1) ptr i64 i32
  attributes: nounwind
  names:
    15: aarch64.sme.ld1d.horiz aarch64.sme.ld1d.vert aarch64.sme.st1d.horiz aarch64.sme.st1d.vert
- signature: void <- nxvec(2,i1) ptr immarg(i32) i32
  attributes: nounwind
  names:
    16-22: aarch64.sme.ld1d.horiz aarch64.sme.ld1d.vert aarch64.sme.st1d.horiz aarch64.sme.st1d.vert
- signature: void <- nxvec(2,i1) any(pointer,scalar) immarg(i32) i32
  attributes: nounwind
  names:
    23-: aarch64.sme.ld1d.horiz aarch64.sme.ld1d.vert aarch64.sme.st1d.horiz aarch64.sme.st1d.vert
- signature: void <- nxvec(8,i1) ptr i64 i32
  attributes: nounwind
  names:
    15: aarch64.sme.ld1h.horiz aarch64.sme.ld1h.vert aarch64.sme.st1h.horiz aarch64.sme.st1h.vert
- signature: void <- nxvec(8,i1) ptr immarg(i32) i32
  attributes: nounwind
  names:
    16-22: aarch64.sme.ld1h.horiz aarch64.sme.ld1h.vert aarch64.sme.st1h.horiz aarch64.sme.st1h.vert
- signature: void <- nxvec(8,i1) any(pointer,scalar) immarg(i32) i32
  attributes: nounwind
  names:
    23-: aarch64.sme.ld1h.horiz aarch64.sme.ld1h.vert aarch64.sme.st1h.horiz aarch64.sme.st1h.vert
- signature: void <- nxvec(1,i1) ptr i64 i32
  attributes: nounwind
  names:
    15: aarch64.sme.ld1q.horiz aarch64.sme.ld1q.vert aarch64.sme.st1q.horiz aarch64.sme.st1q.vert
- signature: void <- nxvec(1,i1) ptr immarg(i32) i32
  attributes: nounwind
  names:
    16-22: aarch64.sme.ld1q.horiz aarch64.sme.ld1q.vert aarch64.sme.st1q.horiz aarch64.sme.st1q.vert
- signature: void <- nxvec(1,i1) any(pointer,scalar) immarg(i32) i32
  attributes: nounwind
  names:
    23-: aarch64.sme.ld1q.horiz aarch64.sme.ld1q.vert aarch64.sme.st1q.horiz aarch64.sme.st1q.vert
- signature: void <- nxvec(4,i1) ptr i64 i32
  attributes: nounwind
  names:
    15: aarch64.sme.ld1w.horiz aarch64.sme.ld1w.vert aarch64.sme.st1w.horiz aarch64.sme.st1w.vert
- signature: void <- nxvec(4,i1) ptr immarg(i32) i32
  attributes: nounwind
  names:
    16-22: aarch64.sme.ld1w.horiz aarch64.sme.ld1w.vert aarch64.sme.st1w.horiz aarch64.sme.st1w.vert
- signature: void <- nxvec(4,i1) any(pointer,scalar) immarg(i32) i32
  attributes: nounwind
  names:
    23-: aarch64.sme.ld1w.horiz aarch64.sme.ld1w.vert aarch64.sme.st1w.horiz aarch64.sme.st1w.vert
- signature: void <- i32 ptr
  attributes: nounwind
  names:
    15-17: aarch64.sme.ldr aarch64.sme.str
    18-22: aarch64.sme.ldr.zt aarch64.sme.str.zt
- signature: void <- i32 ptr i32
  attributes: nounwind
  names:
    18-22: aarch64.sme.ldr aarch64.sme.str
- signature: void <- i32 any(pointer,scalar) i32
  attributes: nounwind
  names:
    23-: aarch64.sme.ldr aarch64.sme.str
- signature: void <- i32 any(pointer,scalar)
  attributes: nounwind
  names:
    23-: aarch64.sme.ldr.zt aarch64.sme.str.zt
- signature: any(vector) <- immarg(i32) nxvec(16,i8) immarg(i32)
  attributes: nounwind
  names:
    18-: aarch64.sme.luti2.lane.zt aarch64.sme.luti4.lane.zt
- signature: struct(any(vector),same(0)) <- immarg(i32) nxvec(16,i8) immarg(i32)
  attributes: nounwind
  names:
    18-: aarch64.sme.luti2.lane.zt.x2 aarch64.sme.luti4.lane.zt.x2
- signature: struct(any(vector),same(0),same(0),same(0)) <- immarg(i32) nxvec(16,i8) immarg(i32)
  attributes: nounwind
  names:
    18-: aarch64.sme.luti2.lane.zt.x4 aarch64.sme.luti4.lane.zt.x4
- signature: struct(any(vector),same(0),same(0),same(0)) <- immarg(i32) nxvec(16,i8) nxvec(16,i8)
  attributes: nounwind
  names:
    20-: aarch64.sme.luti4.zt.x4
- signature: struct(any(vector),same(0),same(0),same(0)) <- same(0) same(0) nxvec(16,i8) nxvec(16,i8) immarg(i32)
  attributes: nounwind speculatable
  names:
    23-: aarch64.sme.luti6.lane.x4.x2
- signature: struct(any(vector),same(0),same(0),same(0)) <- same(0) same(0) nxvec(16,i8) nxvec(16,i8) nxvec(16,i8) immarg(i32)
  attributes: nounwind speculatable
  names:
    23-: aarch64.sme.luti6.lane.x4.x3
- signature: nxvec(16,i8) <- immarg(i32) nxvec(16,i8)
  attributes: nounwind
  names:
    23-: aarch64.sme.luti6.zt
- signature: struct(nxvec(16,i8),nxvec(16,i8),nxvec(16,i8),nxvec(16,i8)) <- immarg(i32) nxvec(16,i8) nxvec(16,i8) nxvec(16,i8)
  attributes: nounwind
  names:
    23-: aarch64.sme.luti6.zt.x4
- signature: void <- i64 lanes(0,i1) lanes(0,i1) same(0) any(vector)
  attributes: nounwind
  names:
    15: aarch64.sme.mopa aarch64.sme.mopa.wide aarch64.sme.mops aarch64.sme.mops.wide aarch64.sme.smopa.wide
      aarch64.sme.smops.wide aarch64.sme.sumopa.wide aarch64.sme.sumops.wide aarch64.sme.umopa.wide aarch64.sme.umops.wide
      aarch64.sme.usmopa.wide aarch64.sme.usmops.wide
- signature: struct(any(vector),same(0)) <- i32 i32
  attributes: nounwind
  names:
    17-: aarch64.sme.read.hor.vg2 aarch64.sme.read.ver.vg2
- signature: struct(any(vector),same(0),same(0),same(0)) <- i32 i32
  attributes: nounwind
  names:
    17-: aarch64.sme.read.hor.vg4 aarch64.sme.read.ver.vg4
- signature: any(vector) <- same(0) lanes(0,i1) i64 i32
  attributes: nounwind
  names:
    15: aarch64.sme.read.horiz aarch64.sme.read.vert aarch64.sme.readq.horiz aarch64.sme.readq.vert
- signature: any(vector) <- same(0) lanes(0,i1) immarg(i32) i32
  attributes: nounwind
  names:
    16-: aarch64.sme.read.horiz aarch64.sme.read.vert aarch64.sme.readq.horiz aarch64.sme.readq.vert
- signature: struct(any(vector),same(0)) <- i32
  attributes: nounwind
  names:
    19-: aarch64.sme.readz.x2
    17-: aarch64.sme.read.vg1x2
- signature: struct(any(vector),same(0),same(0),same(0)) <- i32
  attributes: nounwind
  names:
    19-: aarch64.sme.readz.x4
    17-: aarch64.sme.read.vg1x4
- signature: any(vector) <- immarg(i32) i32
  attributes: nounwind
  names:
    19-: aarch64.sme.readz.horiz aarch64.sme.readz.q.horiz aarch64.sme.readz.q.vert aarch64.sme.readz.vert
- signature: struct(any(vector),same(0)) <- immarg(i32) i32
  attributes: nounwind
  names:
    19-: aarch64.sme.readz.horiz.x2 aarch64.sme.readz.vert.x2
- signature: struct(any(vector),same(0),same(0),same(0)) <- immarg(i32) i32
  attributes: nounwind
  names:
    19-: aarch64.sme.readz.horiz.x4 aarch64.sme.readz.vert.x4
- signature: void <- immarg(i32) i32 any(vector) same(0)
  attributes: nounwind
  names:
    17-: aarch64.sme.write.hor.vg2 aarch64.sme.write.ver.vg2
- signature: void <- immarg(i32) i32 any(vector) same(0) same(0) same(0)
  attributes: nounwind
  names:
    17-: aarch64.sme.write.hor.vg4 aarch64.sme.write.ver.vg4
- signature: void <- i64 i32 lanes(0,i1) any(vector)
  attributes: nounwind
  names:
    15: aarch64.sme.write.horiz aarch64.sme.write.vert aarch64.sme.writeq.horiz aarch64.sme.writeq.vert
- signature: void <- immarg(i32) i32 lanes(0,i1) any(vector)
  attributes: nounwind
  names:
    16-: aarch64.sme.write.horiz aarch64.sme.write.vert aarch64.sme.writeq.horiz aarch64.sme.writeq.vert
- signature: void <- immarg(i32) any(vector) immarg(i32)
  attributes: nounwind
  names:
    20-: aarch64.sme.write.lane.zt
- signature: void <- immarg(i32) any(vector)
  attributes: nounwind
  names:
    20-: aarch64.sme.write.zt
- signature: void <- immarg(i32)
  attributes: nounwind
  names:
    18-: aarch64.sme.zero.zt
    16-: aarch64.sme.zero
- signature: i64 <- i32 i64
  attributes: nounwind
  names:
    8-: aarch64.space
- signature: void <- ptr i64 i64 i64 i64 i64 i64 i64 i64
  attributes: nounwind
  names:
    12-: aarch64.st64b
- signature: i64 <- ptr i64 i64 i64 i64 i64 i64 i64 i64
  attributes: nounwind
  names:
    12-: aarch64.st64bv aarch64.st64bv0
- signature: void <- ptr ptr
  attributes: nounwind
  names:
    9-: aarch64.stg
- signature: void <- ptr i64 i64
  attributes: nounwind
  names:
    9-: aarch64.stgp
- signature: i32 <- i64 i64 ptr
  attributes: nounwind
  names:
    all: aarch64.stlxp aarch64.stxp
- signature: i32 <- i64 any(pointer,scalar)
  attributes: nounwind
  names:
    all: aarch64.stlxr aarch64.stxr
- signature: i64 <- ptr ptr
  attributes: nounwind
  names:
    9-: aarch64.subp
- signature: any(vector) <- same(0) lanes(0,i1) same(0)
  attributes: nounwind
  names:
    15-21: aarch64.sve.revd
    11-21: aarch64.sve.brka aarch64.sve.brkb aarch64.sve.sqabs aarch64.sve.sqneg aarch64.sve.urecpe aarch64.sve.ursqrte
    10-21: aarch64.sve.abs aarch64.sve.cls aarch64.sve.clz aarch64.sve.cnot aarch64.sve.neg aarch64.sve.not aarch64.sve.rbit
      aarch64.sve.revb aarch64.sve.revh aarch64.sve.revw aarch64.sve.sxtb aarch64.sve.sxth aarch64.sve.sxtw aarch64.sve.uxtb
      aarch64.sve.uxth aarch64.sve.uxtw
    22-: aarch64.sve.frint32x aarch64.sve.frint32z aarch64.sve.frint64x aarch64.sve.frint64z
    10-: aarch64.sve.fabs aarch64.sve.fneg aarch64.sve.frecpx aarch64.sve.frinta aarch64.sve.frinti aarch64.sve.frintm
      aarch64.sve.frintn aarch64.sve.frintp aarch64.sve.frintx aarch64.sve.frintz aarch64.sve.fsqrt
- signature: any(vector) <- same(0) lanes(0,i1) same(0)
  attributes: nounwind speculatable
  names:
    22-: aarch64.sve.abs aarch64.sve.brka aarch64.sve.brkb aarch64.sve.cls aarch64.sve.clz aarch64.sve.cnot aarch64.sve.neg
      aarch64.sve.not aarch64.sve.rbit aarch64.sve.revb aarch64.sve.revd aarch64.sve.revh aarch64.sve.revw aarch64.sve.sqabs
      aarch64.sve.sqneg aarch64.sve.sxtb aarch64.sve.sxth aarch64.sve.sxtw aarch64.sve.urecpe aarch64.sve.ursqrte
      aarch64.sve.uxtb aarch64.sve.uxth aarch64.sve.uxtw
- signature: any(vector) <- same(0) same(0) same(0)
  attributes: nounwind speculatable
  names:
    22-: aarch64.sve.adclb aarch64.sve.adclt aarch64.sve.bcax aarch64.sve.bsl aarch64.sve.bsl1n aarch64.sve.bsl2n
      aarch64.sve.eor3 aarch64.sve.eorbt aarch64.sve.eortb aarch64.sve.nbsl aarch64.sve.saba aarch64.sve.sbclb
      aarch64.sve.sbclt aarch64.sve.sclamp aarch64.sve.sqrdmlah aarch64.sve.sqrdmlsh aarch64.sve.uaba aarch64.sve.uclamp
- signature: any(vector) <- lanes(0,i1) same(0) same(0)
  attributes: nounwind
  names:
    17-21: aarch64.sve.and.u aarch64.sve.bic.u aarch64.sve.eor.u aarch64.sve.orr.u aarch64.sve.sqsub.u aarch64.sve.uqsub.u
    16-21: aarch64.sve.add.u aarch64.sve.asr.u aarch64.sve.lsl.u aarch64.sve.lsr.u aarch64.sve.mul.u aarch64.sve.sabd.u
      aarch64.sve.sdiv.u aarch64.sve.smax.u aarch64.sve.smin.u aarch64.sve.smulh.u aarch64.sve.sub.u aarch64.sve.uabd.u
      aarch64.sve.udiv.u aarch64.sve.umax.u aarch64.sve.umin.u aarch64.sve.umulh.u
    11-21: aarch64.sve.addp aarch64.sve.brkn.z aarch64.sve.brkpa.z aarch64.sve.brkpb.z aarch64.sve.histcnt aarch64.sve.sel
      aarch64.sve.shadd aarch64.sve.shsub aarch64.sve.shsubr aarch64.sve.smaxp aarch64.sve.sminp aarch64.sve.sqadd
      aarch64.sve.sqrshl aarch64.sve.sqshl aarch64.sve.sqsub aarch64.sve.sqsubr aarch64.sve.srhadd aarch64.sve.srshl
      aarch64.sve.suqadd aarch64.sve.uhadd aarch64.sve.uhsub aarch64.sve.uhsubr aarch64.sve.umaxp aarch64.sve.uminp
      aarch64.sve.uqadd aarch64.sve.uqrshl aarch64.sve.uqshl aarch64.sve.uqsub aarch64.sve.uqsubr aarch64.sve.urhadd
      aarch64.sve.urshl aarch64.sve.usqadd
    10-21: aarch64.sve.add aarch64.sve.and aarch64.sve.and.z aarch64.sve.asr aarch64.sve.bic aarch64.sve.bic.z aarch64.sve.clasta
      aarch64.sve.clastb aarch64.sve.eor aarch64.sve.eor.z aarch64.sve.lsl aarch64.sve.lsr aarch64.sve.mul aarch64.sve.nand.z
      aarch64.sve.nor.z aarch64.sve.orn.z aarch64.sve.orr aarch64.sve.orr.z aarch64.sve.sabd aarch64.sve.sdiv
      aarch64.sve.sdivr aarch64.sve.smax aarch64.sve.smin aarch64.sve.smulh aarch64.sve.splice aarch64.sve.sub
      aarch64.sve.subr aarch64.sve.uabd aarch64.sve.udiv aarch64.sve.udivr aarch64.sve.umax aarch64.sve.umin aarch64.sve.umulh
    20-: aarch64.sve.famax aarch64.sve.famax.u aarch64.sve.famin aarch64.sve.famin.u
    17-: aarch64.sve.fabd.u aarch64.sve.fadd.u aarch64.sve.fdiv.u aarch64.sve.fmax.u aarch64.sve.fmaxnm.u aarch64.sve.fmin.u
      aarch64.sve.fminnm.u aarch64.sve.fmul.u aarch64.sve.fmulx.u aarch64.sve.fsub.u
    10-: aarch64.sve.fabd aarch64.sve.fadd aarch64.sve.faddp aarch64.sve.fdiv aarch64.sve.fdivr aarch64.sve.fmax
      aarch64.sve.fmaxnm aarch64.sve.fmaxnmp aarch64.sve.fmaxp aarch64.sve.fmin aarch64.sve.fminnm aarch64.sve.fminnmp
      aarch64.sve.fminp aarch64.sve.fmul aarch64.sve.fmulx aarch64.sve.fsub aarch64.sve.fsubr
- signature: any(vector) <- lanes(0,i1) same(0) same(0)
  attributes: nounwind speculatable
  names:
    23-: aarch64.sve.subp
    22-: aarch64.sve.add aarch64.sve.add.u aarch64.sve.addp aarch64.sve.and aarch64.sve.and.u aarch64.sve.and.z aarch64.sve.asr
      aarch64.sve.asr.u aarch64.sve.bic aarch64.sve.bic.u aarch64.sve.bic.z aarch64.sve.brkn.z aarch64.sve.brkpa.z
      aarch64.sve.brkpb.z aarch64.sve.clasta aarch64.sve.clastb aarch64.sve.eor aarch64.sve.eor.u aarch64.sve.eor.z
      aarch64.sve.histcnt aarch64.sve.lsl aarch64.sve.lsl.u aarch64.sve.lsr aarch64.sve.lsr.u aarch64.sve.mul
      aarch64.sve.mul.u aarch64.sve.nand.z aarch64.sve.nor.z aarch64.sve.orn.z aarch64.sve.orr aarch64.sve.orr.u
      aarch64.sve.orr.z aarch64.sve.sabd aarch64.sve.sabd.u aarch64.sve.sdiv aarch64.sve.sdiv.u aarch64.sve.sdivr
      aarch64.sve.sel aarch64.sve.shadd aarch64.sve.shsub aarch64.sve.shsub.u aarch64.sve.shsubr aarch64.sve.smax
      aarch64.sve.smax.u aarch64.sve.smaxp aarch64.sve.smin aarch64.sve.smin.u aarch64.sve.sminp aarch64.sve.smulh
      aarch64.sve.smulh.u aarch64.sve.splice aarch64.sve.sqadd aarch64.sve.sqrshl aarch64.sve.sqrshl.u aarch64.sve.sqshl
      aarch64.sve.sqshl.u aarch64.sve.sqsub aarch64.sve.sqsub.u aarch64.sve.sqsubr aarch64.sve.srhadd aarch64.sve.srshl
      aarch64.sve.srshl.u aarch64.sve.sub aarch64.sve.sub.u aarch64.sve.subr aarch64.sve.suqadd aarch64.sve.uabd
      aarch64.sve.uabd.u aarch64.sve.udiv aarch64.sve.udiv.u aarch64.sve.udivr aarch64.sve.uhadd aarch64.sve.uhsub
      aarch64.sve.uhsub.u aarch64.sve.uhsubr aarch64.sve.umax aarch64.sve.umax.u aarch64.sve.umaxp aarch64.sve.umin
      aarch64.sve.umin.u aarch64.sve.uminp aarch64.sve.umulh aarch64.sve.umulh.u aarch64.sve.uqadd aarch64.sve.uqrshl
      aarch64.sve.uqrshl.u aarch64.sve.uqshl aarch64.sve.uqshl.u aarch64.sve.uqsub aarch64.sve.uqsub.u aarch64.sve.uqsubr
      aarch64.sve.urhadd aarch64.sve.urshl aarch64.sve.urshl.u aarch64.sve.usqadd
- signature: struct(any(vector),same(0)) <- same(0) same(0) same(0)
  attributes: nounwind
  names:
    22-: aarch64.sve.fmul.single.x2
    17-: aarch64.sve.add.single.x2 aarch64.sve.fmax.single.x2 aarch64.sve.fmaxnm.single.x2 aarch64.sve.fmin.single.x2
      aarch64.sve.fminnm.single.x2 aarch64.sve.smax.single.x2 aarch64.sve.smin.single.x2 aarch64.sve.sqdmulh.single.vgx2
      aarch64.sve.srshl.single.x2 aarch64.sve.umax.single.x2 aarch64.sve.umin.single.x2 aarch64.sve.urshl.single.x2
- signature: struct(any(vector),same(0),same(0),same(0)) <- same(0) same(0) same(0) same(0) same(0)
  attributes: nounwind
  names:
    22-: aarch64.sve.fmul.single.x4
    17-: aarch64.sve.add.single.x4 aarch64.sve.fmax.single.x4 aarch64.sve.fmaxnm.single.x4 aarch64.sve.fmin.single.x4
      aarch64.sve.fminnm.single.x4 aarch64.sve.smax.single.x4 aarch64.sve.smin.single.x4 aarch64.sve.sqdmulh.single.vgx4
      aarch64.sve.srshl.single.x4 aarch64.sve.umax.single.x4 aarch64.sve.umin.single.x4 aarch64.sve.urshl.single.x4
- signature: split(0,2) <- any(vector) same(0)
  attributes: nounwind
  names:
    10-21: aarch64.sve.addhnb aarch64.sve.raddhnb aarch64.sve.rsubhnb aarch64.sve.subhnb
    16-: aarch64.sve.fcvt.x2 aarch64.sve.fcvtn.x2 aarch64.sve.sqcvt.x2 aarch64.sve.sqcvtn.x2 aarch64.sve.sqcvtu.x2
      aarch64.sve.sqcvtun.x2 aarch64.sve.uqcvt.x2 aarch64.sve.uqcvtn.x2
- signature: split(0,2) <- any(vector) same(0)
  attributes: nounwind speculatable
  names:
    22-: aarch64.sve.addhnb aarch64.sve.raddhnb aarch64.sve.rsubhnb aarch64.sve.subhnb
- signature: split(0,2) <- split(0,2) any(vector) same(0)
  attributes: nounwind
  names:
    10-21: aarch64.sve.addhnt aarch64.sve.raddhnt aarch64.sve.rsubhnt aarch64.sve.subhnt
- signature: split(0,2) <- split(0,2) any(vector) same(0)
  attributes: nounwind speculatable
  names:
    22-: aarch64.sve.addhnt aarch64.sve.raddhnt aarch64.sve.rsubhnt aarch64.sve.subhnt
- signature: any(vector) <- same(0) same(0)
  attributes: nounwind speculatable
  names:
    23-: aarch64.sve.addqp aarch64.sve.addsubp
    22-: aarch64.sve.adrb aarch64.sve.adrd aarch64.sve.adrh aarch64.sve.adrw aarch64.sve.bdep.x aarch64.sve.bext.x
      aarch64.sve.bgrp.x aarch64.sve.histseg aarch64.sve.pmul aarch64.sve.pmullb.pair aarch64.sve.pmullt.pair
      aarch64.sve.sqadd.x aarch64.sve.sqdmulh aarch64.sve.sqrdmulh aarch64.sve.sqsub.x aarch64.sve.trn1 aarch64.sve.trn1q
      aarch64.sve.trn2 aarch64.sve.trn2q aarch64.sve.uqadd.x aarch64.sve.uqsub.x aarch64.sve.uzp1 aarch64.sve.uzp1q
      aarch64.sve.uzp2 aarch64.sve.uzp2q aarch64.sve.uzpq1 aarch64.sve.uzpq2 aarch64.sve.zip1 aarch64.sve.zip1q
      aarch64.sve.zip2 aarch64.sve.zip2q aarch64.sve.zipq1 aarch64.sve.zipq2
- signature: any(vector) <- lanes(1,i1) any(vector)
  attributes: nounwind
  names:
    18-21: aarch64.sve.addqv aarch64.sve.andqv aarch64.sve.eorqv aarch64.sve.orqv aarch64.sve.smaxqv aarch64.sve.sminqv
      aarch64.sve.umaxqv aarch64.sve.uminqv
    19-: aarch64.sve.faddqv
    18-: aarch64.sve.fmaxnmqv aarch64.sve.fmaxqv aarch64.sve.fminnmqv aarch64.sve.fminqv
- signature: any(vector) <- lanes(1,i1) any(vector)
  attributes: nounwind speculatable
  names:
    22-: aarch64.sve.addqv aarch64.sve.andqv aarch64.sve.eorqv aarch64.sve.orqv aarch64.sve.smaxqv aarch64.sve.sminqv
      aarch64.sve.umaxqv aarch64.sve.uminqv
- signature: nxvec(16,i8) <- nxvec(16,i8) nxvec(16,i8)
  attributes: nounwind
  names:
    11-21: aarch64.sve.aesd aarch64.sve.aese
- signature: nxvec(16,i8) <- nxvec(16,i8) nxvec(16,i8)
  attributes: nounwind speculatable
  names:
    22-: aarch64.sve.aesd aarch64.sve.aese
- signature: struct(nxvec(16,i8),nxvec(16,i8)) <- nxvec(16,i8) nxvec(16,i8) nxvec(16,i8) immarg(i32)
  attributes: nounwind
  names:
    22-: aarch64.sve.aesd.lane.x2 aarch64.sve.aesdimc.lane.x2 aarch64.sve.aese.lane.x2 aarch64.sve.aesemc.lane.x2
- signature: struct(nxvec(16,i8),nxvec(16,i8),nxvec(16,i8),nxvec(16,i8)) <- nxvec(16,i8) nxvec(16,i8) nxvec(16,i8) nxvec(16,i8) nxvec(16,i8) immarg(i32)
  attributes: nounwind
  names:
    22-: aarch64.sve.aesd.lane.x4 aarch64.sve.aesdimc.lane.x4 aarch64.sve.aese.lane.x4 aarch64.sve.aesemc.lane.x4
- signature: nxvec(16,i8) <- nxvec(16,i8)
  attributes: nounwind
  names:
    11-21: aarch64.sve.aesimc aarch64.sve.aesmc
- signature: nxvec(16,i8) <- nxvec(16,i8)
  attributes: nounwind speculatable
  names:
    22-: aarch64.sve.aesimc aarch64.sve.aesmc
- signature: lane(0) <- lanes(0,i1) any(vector)
  attributes: nounwind
  names:
    10-21: aarch64.sve.andv aarch64.sve.eorv aarch64.sve.lasta aarch64.sve.lastb aarch64.sve.orv aarch64.sve.smaxv
      aarch64.sve.sminv aarch64.sve.umaxv aarch64.sve.uminv
    11-: aarch64.sve.faddv aarch64.sve.fmaxnmv aarch64.sve.fmaxv aarch64.sve.fminnmv aarch64.sve.fminv
- signature: lane(0) <- lanes(0,i1) any(vector)
  attributes: nounwind speculatable
  names:
    22-: aarch64.sve.andv aarch64.sve.eorv aarch64.sve.lasta aarch64.sve.lastb aarch64.sve.orv aarch64.sve.smaxv
      aarch64.sve.sminv aarch64.sve.umaxv aarch64.sve.uminv
- signature: any(vector) <- lanes(0,i1) same(0) nxvec(2,i64)
  attributes: nounwind
  names:
    10-21: aarch64.sve.asr.wide aarch64.sve.lsl.wide aarch64.sve.lsr.wide
- signature: any(vector) <- lanes(0,i1) same(0) nxvec(2,i64)
  attributes: nounwind speculatable
  names:
    22-: aarch64.sve.asr.wide aarch64.sve.lsl.wide aarch64.sve.lsr.wide
- signature: any(vector) <- lanes(0,i1) same(0) i32
  attributes: nounwind
  names:
    10: aarch64.sve.asrd
    15-16: aarch64.sve.psel
- signature: any(vector) <- lanes(0,i1) same(0) immarg(i32)
  attributes: nounwind
  names:
    11-21: aarch64.sve.asrd aarch64.sve.sqshlu aarch64.sve.srshr aarch64.sve.urshr
- signature: any(vector) <- lanes(0,i1) same(0) immarg(i32)
  attributes: nounwind speculatable
  names:
    22-: aarch64.sve.asrd aarch64.sve.sqshlu aarch64.sve.srshr aarch64.sve.urshr
- signature: struct(any(vector),same(0),same(0),same(0)) <- same(0) same(0) same(0) same(0) same(0) same(0)
  attributes: nounwind
  names:
    19-: aarch64.sve.bfclamp.single.x4
    17-: aarch64.sve.fclamp.single.x4 aarch64.sve.sclamp.single.x4 aarch64.sve.uclamp.single.x4
- signature: nxvec(8,bfloat) <- nxvec(4,float) nxvec(4,float)
  attributes: nounwind
  names:
    16-: aarch64.sve.bfcvt.x2 aarch64.sve.bfcvtn.x2
- signature: nxvec(4,float) <- nxvec(4,float) nxvec(8,bfloat) nxvec(8,bfloat)
  attributes: nounwind
  names:
    11-22: aarch64.sve.bfmmla
    18-: aarch64.sve.bfmlslb aarch64.sve.bfmlslt
    11-: aarch64.sve.bfdot aarch64.sve.bfmlalb aarch64.sve.bfmlalt
- signature: nxvec(4,float) <- nxvec(4,float) nxvec(8,bfloat) nxvec(8,bfloat) immarg(i64)
  attributes: nounwind
  names:
    11-15: aarch64.sve.bfdot.lane aarch64.sve.bfmlalb.lane aarch64.sve.bfmlalt.lane
- signature: nxvec(4,float) <- nxvec(4,float) nxvec(8,bfloat) nxvec(8,bfloat) immarg(i32)
  attributes: nounwind
  names:
    18-: aarch64.sve.bfmlslb.lane aarch64.sve.bfmlslt.lane
    16-: aarch64.sve.bfdot.lane.v2 aarch64.sve.bfmlalb.lane.v2 aarch64.sve.bfmlalt.lane.v2
- signature: any(vector) <- lanes(0,i1) same(0)
  attributes: nounwind
  names:
    11-21: aarch64.sve.brka.z aarch64.sve.brkb.z
    10-21: aarch64.sve.compact aarch64.sve.pfirst aarch64.sve.pnext
- signature: any(vector) <- lanes(0,i1) same(0)
  attributes: nounwind speculatable
  names:
    22-: aarch64.sve.brka.z aarch64.sve.brkb.z aarch64.sve.compact aarch64.sve.expand aarch64.sve.pfirst aarch64.sve.pnext
- signature: any(vector) <- same(0) same(0) immarg(i32)
  attributes: nounwind speculatable
  names:
    22-: aarch64.sve.cadd.x aarch64.sve.ext aarch64.sve.extq aarch64.sve.mul.lane aarch64.sve.sli aarch64.sve.sqcadd.x
      aarch64.sve.sqdmulh.lane aarch64.sve.sqrdmulh.lane aarch64.sve.sri aarch64.sve.srsra aarch64.sve.ssra aarch64.sve.ursra
      aarch64.sve.usra aarch64.sve.xar
- signature: any(vector) <- same(0) split(0,4) split(0,4) immarg(i32)
  attributes: nounwind
  names:
    11-21: aarch64.sve.cdot aarch64.sve.sdot.lane aarch64.sve.sudot.lane aarch64.sve.udot.lane aarch64.sve.usdot.lane
- signature: any(vector) <- same(0) split(0,4) split(0,4) immarg(i32)
  attributes: nounwind speculatable
  names:
    22-: aarch64.sve.cdot aarch64.sve.sdot.lane aarch64.sve.sudot.lane aarch64.sve.udot.lane aarch64.sve.usdot.lane
- signature: any(vector) <- same(0) split(0,4) split(0,4) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    11-21: aarch64.sve.cdot.lane
- signature: any(vector) <- same(0) split(0,4) split(0,4) immarg(i32) immarg(i32)
  attributes: nounwind speculatable
  names:
    22-: aarch64.sve.cdot.lane
- signature: lane(0) <- lanes(0,i1) lane(0) any(vector)
  attributes: nounwind
  names:
    10-21: aarch64.sve.clasta.n aarch64.sve.clastb.n
    11-: aarch64.sve.fadda
- signature: lane(0) <- lanes(0,i1) lane(0) any(vector)
  attributes: nounwind speculatable
  names:
    22-: aarch64.sve.clasta.n aarch64.sve.clastb.n
- signature: any(vector) <- same(0) same(0) same(0) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    11-21: aarch64.sve.cmla.lane.x aarch64.sve.sqrdcmlah.lane.x
    11-: aarch64.sve.fcmla.lane
- signature: any(vector) <- same(0) same(0) same(0) immarg(i32) immarg(i32)
  attributes: nounwind speculatable
  names:
    22-: aarch64.sve.cmla.lane.x aarch64.sve.sqrdcmlah.lane.x
- signature: any(vector) <- same(0) same(0) same(0) immarg(i32)
  attributes: nounwind
  names:
    11-21: aarch64.sve.cmla.x aarch64.sve.mla.lane aarch64.sve.mls.lane aarch64.sve.sqrdcmlah.x aarch64.sve.sqrdmlah.lane
      aarch64.sve.sqrdmlsh.lane
    11-: aarch64.sve.fmla.lane aarch64.sve.fmls.lane
- signature: any(vector) <- same(0) same(0) same(0) immarg(i32)
  attributes: nounwind speculatable
  names:
    22-: aarch64.sve.cmla.x aarch64.sve.mla.lane aarch64.sve.mls.lane aarch64.sve.sqrdcmlah.x aarch64.sve.sqrdmlah.lane
      aarch64.sve.sqrdmlsh.lane
- signature: lanes(0,i1) <- lanes(0,i1) any(vector) same(0)
  attributes: nounwind
  names:
    11-21: aarch64.sve.match aarch64.sve.nmatch
    10-21: aarch64.sve.cmpeq aarch64.sve.cmpge aarch64.sve.cmpgt aarch64.sve.cmphi aarch64.sve.cmphs aarch64.sve.cmpne
    10-: aarch64.sve.facge aarch64.sve.facgt aarch64.sve.fcmpeq aarch64.sve.fcmpge aarch64.sve.fcmpgt aarch64.sve.fcmpne
      aarch64.sve.fcmpuo
- signature: lanes(0,i1) <- lanes(0,i1) any(vector) same(0)
  attributes: nounwind speculatable
  names:
    22-: aarch64.sve.cmpeq aarch64.sve.cmpge aarch64.sve.cmpgt aarch64.sve.cmphi aarch64.sve.cmphs aarch64.sve.cmpne
      aarch64.sve.match aarch64.sve.nmatch
- signature: lanes(0,i1) <- lanes(0,i1) any(vector) nxvec(2,i64)
  attributes: nounwind
  names:
    10-21: aarch64.sve.cmpeq.wide aarch64.sve.cmpge.wide aarch64.sve.cmpgt.wide aarch64.sve.cmphi.wide aarch64.sve.cmphs.wide
      aarch64.sve.cmple.wide aarch64.sve.cmplo.wide aarch64.sve.cmpls.wide aarch64.sve.cmplt.wide aarch64.sve.cmpne.wide
- signature: lanes(0,i1) <- lanes(0,i1) any(vector) nxvec(2,i64)
  attributes: nounwind speculatable
  names:
    22-: aarch64.sve.cmpeq.wide aarch64.sve.cmpge.wide aarch64.sve.cmpgt.wide aarch64.sve.cmphi.wide aarch64.sve.cmphs.wide
      aarch64.sve.cmple.wide aarch64.sve.cmplo.wide aarch64.sve.cmpls.wide aarch64.sve.cmplt.wide aarch64.sve.cmpne.wide
- signature: ints(0) <- ints(0) lanes(0,i1) any(vector)
  attributes: nounwind
  names:
    10-21: aarch64.sve.cnt
    10-: aarch64.sve.flogb
- signature: ints(0) <- ints(0) lanes(0,i1) any(vector)
  attributes: nounwind speculatable
  names:
    22-: aarch64.sve.cnt
- signature: i64 <- immarg(i32)
  attributes: nounwind
  names:
    10-21: aarch64.sve.cntb aarch64.sve.cntd aarch64.sve.cnth aarch64.sve.cntw
- signature: i64 <- immarg(i32)
  attributes: nounwind speculatable
  names:
    22-: aarch64.sve.cntb aarch64.sve.cntd aarch64.sve.cnth aarch64.sve.cntw
- signature: i64 <- any(vector) same(0)
  attributes: nounwind
  names:
    10-21: aarch64.sve.cntp
- signature: i64 <- any(vector) same(0)
  attributes: nounwind speculatable
  names:
    22-: aarch64.sve.cntp aarch64.sve.firstp aarch64.sve.lastp
- signature: i64 <- target(aarch64.svcount) immarg(i32)
  attributes: nounwind
  names:
    17-: aarch64.sve.cntp.c16 aarch64.sve.cntp.c32 aarch64.sve.cntp.c64 aarch64.sve.cntp.c8
- signature: any(vector) <- nxvec(16,i1)
  attributes: nounwind
  names:
    11-16: aarch64.sve.convert.from.svbool
- signature: any <- nxvec(16,i1)
  attributes: nounwind
  names:
    17-21: aarch64.sve.convert.from.svbool
- signature: any <- nxvec(16,i1)
  attributes: nounwind speculatable
  names:
    22-: aarch64.sve.convert.from.svbool
- signature: nxvec(16,i1) <- any(vector)
  attributes: nounwind
  names:
    11-16: aarch64.sve.convert.to.svbool
- signature: nxvec(16,i1) <- any
  attributes: nounwind
  names:
    17-21: aarch64.sve.convert.to.svbool
- signature: nxvec(16,i1) <- any
  attributes: nounwind speculatable
  names:
    22-: aarch64.sve.convert.to.svbool
- signature: any(vector) <- same(0) lanes(0,i1) lane(0)
  attributes: nounwind
  names:
    11-21: aarch64.sve.dup
- signature: any(vector) <- same(0) lanes(0,i1) lane(0)
  attributes: nounwind speculatable
  names:
    22-: aarch64.sve.dup
- signature: any(vector) <- same(0) immarg(i32)
  attributes: nounwind
  names:
    19-21: aarch64.sve.dup.laneq
- signature: any(vector) <- same(0) immarg(i32)
  attributes: nounwind speculatable
  names:
    22-: aarch64.sve.dup.laneq
- signature: any(vector) <- lane(0)
  attributes: nounwind
  names:
    11-21: aarch64.sve.dup.x
- signature: any(vector) <- lane(0)
  attributes: nounwind speculatable
  names:
    22-: aarch64.sve.dup.x
- signature: any(vector) <- same(0) i64
  attributes: nounwind
  names:
    11-21: aarch64.sve.dupq.lane
- signature: any(vector) <- same(0) i64
  attributes: nounwind speculatable
  names:
    22-: aarch64.sve.dupq.lane
- signature: any(float) <- lanes(1,i1) same(0) any(vector)
  attributes: nounwind
  names:
    10: aarch64.sve.fadda
- signature: any(float) <- lanes(1,i1) any(vector)
  attributes: nounwind
  names:
    10: aarch64.sve.faddv aarch64.sve.fmaxnmv aarch64.sve.fmaxv aarch64.sve.fminnmv aarch64.sve.fminv
- signature: any(vector) <- lanes(0,i1) same(0) same(0) i32
  attributes: nounwind
  names:
    10: aarch64.sve.fcadd
- signature: any(vector) <- lanes(0,i1) same(0) same(0) immarg(i32)
  attributes: nounwind
  names:
    11-: aarch64.sve.fcadd
- signature: any(vector) <- lanes(0,i1) same(0) same(0) same(0) i32
  attributes: nounwind
  names:
    10: aarch64.sve.fcmla
- signature: any(vector) <- lanes(0,i1) same(0) same(0) same(0) immarg(i32)
  attributes: nounwind
  names:
    11-: aarch64.sve.fcmla
- signature: any(vector) <- same(0) same(0) same(0) i32 i32
  attributes: nounwind
  names:
    10: aarch64.sve.fcmla.lane
- signature: any(vector) <- same(0) lanes(0,i1) any(vector)
  attributes: nounwind
  names:
    10-: aarch64.sve.fcvt aarch64.sve.scvtf aarch64.sve.ucvtf
- signature: nxvec(8,bfloat) <- nxvec(8,bfloat) nxvec(8,i1) nxvec(4,float)
  attributes: nounwind
  names:
    11-19: aarch64.sve.fcvt.bf16f32 aarch64.sve.fcvtnt.bf16f32
- signature: nxvec(8,bfloat) <- nxvec(8,bfloat) nxvec(4,i1) nxvec(4,float)
  attributes: nounwind
  names:
    22-: aarch64.sve.fcvtnt.z.bf16f32
    20-: aarch64.sve.fcvt.bf16f32.v2 aarch64.sve.fcvtnt.bf16f32.v2
- signature: nxvec(8,half) <- nxvec(8,half) nxvec(16,i1) nxvec(4,float)
  attributes: nounwind
  names:
    10: aarch64.sve.fcvt.f16f32 aarch64.sve.fcvtnt.f16f32
- signature: nxvec(8,half) <- nxvec(8,half) nxvec(4,i1) nxvec(4,float)
  attributes: nounwind
  names:
    22-: aarch64.sve.fcvtnt.z.f16f32
    11-: aarch64.sve.fcvt.f16f32 aarch64.sve.fcvtnt.f16f32
- signature: nxvec(8,half) <- nxvec(8,half) nxvec(16,i1) nxvec(2,double)
  attributes: nounwind
  names:
    10: aarch64.sve.fcvt.f16f64
- signature: nxvec(8,half) <- nxvec(8,half) nxvec(2,i1) nxvec(2,double)
  attributes: nounwind
  names:
    11-: aarch64.sve.fcvt.f16f64
- signature: nxvec(4,float) <- nxvec(4,float) nxvec(16,i1) nxvec(8,half)
  attributes: nounwind
  names:
    10: aarch64.sve.fcvt.f32f16 aarch64.sve.fcvtlt.f32f16
- signature: nxvec(4,float) <- nxvec(4,float) nxvec(4,i1) nxvec(8,half)
  attributes: nounwind
  names:
    11-: aarch64.sve.fcvt.f32f16 aarch64.sve.fcvtlt.f32f16
- signature: nxvec(4,float) <- nxvec(4,float) nxvec(16,i1) nxvec(2,double)
  attributes: nounwind
  names:
    10: aarch64.sve.fcvt.f32f64 aarch64.sve.fcvtnt.f32f64 aarch64.sve.fcvtx.f32f64 aarch64.sve.fcvtxnt.f32f64
- signature: nxvec(4,float) <- nxvec(4,float) nxvec(2,i1) nxvec(2,double)
  attributes: nounwind
  names:
    22-: aarch64.sve.fcvtnt.z.f32f64 aarch64.sve.fcvtxnt.z.f32f64
    11-: aarch64.sve.fcvt.f32f64 aarch64.sve.fcvtnt.f32f64 aarch64.sve.fcvtx.f32f64 aarch64.sve.fcvtxnt.f32f64
- signature: nxvec(2,double) <- nxvec(2,double) nxvec(16,i1) nxvec(8,half)
  attributes: nounwind
  names:
    10: aarch64.sve.fcvt.f64f16
- signature: nxvec(2,double) <- nxvec(2,double) nxvec(2,i1) nxvec(8,half)
  attributes: nounwind
  names:
    11-: aarch64.sve.fcvt.f64f16
- signature: nxvec(2,double) <- nxvec(2,double) nxvec(16,i1) nxvec(4,float)
  attributes: nounwind
  names:
    10: aarch64.sve.fcvt.f64f32 aarch64.sve.fcvtlt.f64f32
- signature: nxvec(2,double) <- nxvec(2,double) nxvec(2,i1) nxvec(4,float)
  attributes: nounwind
  names:
    11-: aarch64.sve.fcvt.f64f32 aarch64.sve.fcvtlt.f64f32
- signature: struct(any(vector),same(0)) <- split(0,2)
  attributes: nounwind
  names:
    19-: aarch64.sve.fcvt.widen.x2 aarch64.sve.fcvtl.widen.x2
    17-: aarch64.sve.sunpk.x2 aarch64.sve.uunpk.x2
- signature: struct(any(vector),same(0)) <- ints(0) ints(0)
  attributes: nounwind
  names:
    16-17: aarch64.sve.fcvts.x2 aarch64.sve.fcvtu.x2
- signature: struct(any(vector),same(0),same(0),same(0)) <- ints(0) ints(0) ints(0) ints(0)
  attributes: nounwind
  names:
    16-17: aarch64.sve.fcvts.x4 aarch64.sve.fcvtu.x4
- signature: any(vector) <- ints(0) lanes(0,i1) any(vector)
  attributes: nounwind
  names:
    10-: aarch64.sve.fcvtzs aarch64.sve.fcvtzu
- signature: nxvec(4,i32) <- nxvec(4,i32) nxvec(16,i1) nxvec(8,half)
  attributes: nounwind
  names:
    10: aarch64.sve.fcvtzs.i32f16 aarch64.sve.fcvtzu.i32f16
- signature: nxvec(4,i32) <- nxvec(4,i32) nxvec(4,i1) nxvec(8,half)
  attributes: nounwind
  names:
    11-: aarch64.sve.fcvtzs.i32f16 aarch64.sve.fcvtzu.i32f16
- signature: nxvec(4,i32) <- nxvec(4,i32) nxvec(16,i1) nxvec(2,double)
  attributes: nounwind
  names:
    10: aarch64.sve.fcvtzs.i32f64 aarch64.sve.fcvtzu.i32f64
- signature: nxvec(4,i32) <- nxvec(4,i32) nxvec(2,i1) nxvec(2,double)
  attributes: nounwind
  names:
    11-: aarch64.sve.fcvtzs.i32f64 aarch64.sve.fcvtzu.i32f64
- signature: nxvec(2,i64) <- nxvec(2,i64) nxvec(16,i1) nxvec(8,half)
  attributes: nounwind
  names:
    10: aarch64.sve.fcvtzs.i64f16 aarch64.sve.fcvtzu.i64f16
- signature: nxvec(2,i64) <- nxvec(2,i64) nxvec(2,i1) nxvec(8,half)
  attributes: nounwind
  names:
    11-: aarch64.sve.fcvtzs.i64f16 aarch64.sve.fcvtzu.i64f16
- signature: nxvec(2,i64) <- nxvec(2,i64) nxvec(16,i1) nxvec(4,float)
  attributes: nounwind
  names:
    10: aarch64.sve.fcvtzs.i64f32 aarch64.sve.fcvtzu.i64f32
- signature: nxvec(2,i64) <- nxvec(2,i64) nxvec(2,i1) nxvec(4,float)
  attributes: nounwind
  names:
    11-: aarch64.sve.fcvtzs.i64f32 aarch64.sve.fcvtzu.i64f32
- signature: struct(any(vector),same(0)) <- any(vector) same(1)
  attributes: nounwind
  names:
    18-: aarch64.sve.fcvtzs.x2 aarch64.sve.fcvtzu.x2 aarch64.sve.scvtf.x2 aarch64.sve.ucvtf.x2
- signature: struct(any(vector),same(0),same(0),same(0)) <- any(vector) same(1) same(1) same(1)
  attributes: nounwind
  names:
    18-: aarch64.sve.fcvtzs.x4 aarch64.sve.fcvtzu.x4 aarch64.sve.scvtf.x4 aarch64.sve.ucvtf.x4
- signature: any(vector) <- same(0) split(0,2) split(0,2) immarg(i32)
  attributes: nounwind
  names:
    17-21: aarch64.sve.sdot.lane.x2 aarch64.sve.udot.lane.x2
    11-21: aarch64.sve.smlalb.lane aarch64.sve.smlalt.lane aarch64.sve.smlslb.lane aarch64.sve.smlslt.lane
      aarch64.sve.sqdmlalb.lane aarch64.sve.sqdmlalt.lane aarch64.sve.sqdmlslb.lane aarch64.sve.sqdmlslt.lane
      aarch64.sve.umlalb.lane aarch64.sve.umlalt.lane aarch64.sve.umlslb.lane aarch64.sve.umlslt.lane
    17-: aarch64.sve.fdot.lane.x2
    11-: aarch64.sve.fmlalb.lane aarch64.sve.fmlalt.lane aarch64.sve.fmlslb.lane aarch64.sve.fmlslt.lane
- signature: any(vector) <- same(0) split(0,2) split(0,2)
  attributes: nounwind
  names:
    17-21: aarch64.sve.sdot.x2 aarch64.sve.udot.x2
    11-21: aarch64.sve.sabalb aarch64.sve.sabalt aarch64.sve.smlalb aarch64.sve.smlalt aarch64.sve.smlslb aarch64.sve.smlslt
      aarch64.sve.sqdmlalb aarch64.sve.sqdmlalbt aarch64.sve.sqdmlalt aarch64.sve.sqdmlslb aarch64.sve.sqdmlslbt
      aarch64.sve.sqdmlslt aarch64.sve.uabalb aarch64.sve.uabalt aarch64.sve.umlalb aarch64.sve.umlalt aarch64.sve.umlslb
      aarch64.sve.umlslt
    17-: aarch64.sve.fdot.x2
    10-: aarch64.sve.fmlalb aarch64.sve.fmlalt aarch64.sve.fmlslb aarch64.sve.fmlslt
- signature: any(vector) <- ints(0)
  attributes: nounwind
  names:
    10-: aarch64.sve.fexpa.x
- signature: any(vector) <- lanes(0,i1) same(0) same(0) same(0)
  attributes: nounwind
  names:
    17-21: aarch64.sve.mla.u aarch64.sve.mls.u
    10-21: aarch64.sve.mad aarch64.sve.mla aarch64.sve.mls aarch64.sve.msb
    17-: aarch64.sve.fmla.u aarch64.sve.fmls.u aarch64.sve.fnmla.u aarch64.sve.fnmls.u
    10-: aarch64.sve.fmad aarch64.sve.fmla aarch64.sve.fmls aarch64.sve.fmsb aarch64.sve.fnmad aarch64.sve.fnmla
      aarch64.sve.fnmls aarch64.sve.fnmsb
- signature: any(vector) <- same(0) same(0) same(0) i32
  attributes: nounwind
  names:
    10: aarch64.sve.fmla.lane aarch64.sve.fmls.lane
- signature: any(vector) <- same(0) split(0,2) split(0,2) i32
  attributes: nounwind
  names:
    10: aarch64.sve.fmlalb.lane aarch64.sve.fmlalt.lane aarch64.sve.fmlslb.lane aarch64.sve.fmlslt.lane
- signature: nxvec(16,i8) <- any(vector) same(0)
  attributes: nounwind
  names:
    20-: aarch64.sve.fp8.cvt.x2 aarch64.sve.fp8.cvtn aarch64.sve.fp8.cvtnb
- signature: nxvec(16,i8) <- nxvec(4,float) nxvec(4,float) nxvec(4,float) nxvec(4,float)
  attributes: nounwind
  names:
    20-: aarch64.sve.fp8.cvt.x4 aarch64.sve.fp8.cvtn.x4
- signature: any(vector) <- nxvec(16,i8)
  attributes: nounwind
  names:
    20-: aarch64.sve.fp8.cvt1 aarch64.sve.fp8.cvt2 aarch64.sve.fp8.cvtlt1 aarch64.sve.fp8.cvtlt2
- signature: struct(any(vector),same(0)) <- nxvec(16,i8)
  attributes: nounwind
  names:
    20-: aarch64.sve.fp8.cvt1.x2 aarch64.sve.fp8.cvt2.x2 aarch64.sve.fp8.cvtl1.x2 aarch64.sve.fp8.cvtl2.x2
- signature: nxvec(16,i8) <- nxvec(16,i8) any(vector) same(0)
  attributes: nounwind
  names:
    20-: aarch64.sve.fp8.cvtnt
- signature: any(vector) <- same(0) nxvec(16,i8) nxvec(16,i8)
  attributes: nounwind
  names:
    22-: aarch64.sve.fp8.fmmla
    20-: aarch64.sve.fp8.fdot aarch64.sve.fp8.fmlalb aarch64.sve.fp8.fmlallbb aarch64.sve.fp8.fmlallbt aarch64.sve.fp8.fmlalltb
      aarch64.sve.fp8.fmlalltt aarch64.sve.fp8.fmlalt
- signature: any(vector) <- same(0) nxvec(16,i8) nxvec(16,i8) immarg(i32)
  attributes: nounwind
  names:
    20-: aarch64.sve.fp8.fdot.lane aarch64.sve.fp8.fmlalb.lane aarch64.sve.fp8.fmlallbb.lane aarch64.sve.fp8.fmlallbt.lane
      aarch64.sve.fp8.fmlalltb.lane aarch64.sve.fp8.fmlalltt.lane aarch64.sve.fp8.fmlalt.lane
- signature: struct(any(vector),same(0)) <- same(0) same(0)
  attributes: nounwind
  names:
    17-: aarch64.sve.frinta.x2 aarch64.sve.frintm.x2 aarch64.sve.frintn.x2 aarch64.sve.frintp.x2 aarch64.sve.uzp.x2
      aarch64.sve.uzpq.x2 aarch64.sve.zip.x2 aarch64.sve.zipq.x2
- signature: struct(any(vector),same(0),same(0),same(0)) <- same(0) same(0) same(0) same(0)
  attributes: nounwind
  names:
    17-: aarch64.sve.frinta.x4 aarch64.sve.frintm.x4 aarch64.sve.frintn.x4 aarch64.sve.frintp.x4 aarch64.sve.uzp.x4
      aarch64.sve.uzpq.x4 aarch64.sve.zip.x4 aarch64.sve.zipq.x4
- signature: any(vector) <- lanes(0,i1) same(0) ints(0)
  attributes: nounwind
  names:
    10-: aarch64.sve.fscale
- signature: any(vector) <- lane(0) lane(0)
  attributes: nounwind
  names:
    11-21: aarch64.sve.index
- signature: any(vector) <- lane(0) lane(0)
  attributes: nounwind speculatable
  names:
    22-: aarch64.sve.index
- signature: any(vector) <- same(0) lane(0)
  attributes: nounwind
  names:
    10-21: aarch64.sve.insr
- signature: any(vector) <- same(0) lane(0)
  attributes: nounwind speculatable
  names:
    22-: aarch64.sve.insr
- signature: any(vector) <- lanes(0,i1) tolane(0)
  attributes: nounwind
  names:
    11-16: aarch64.sve.ld1 aarch64.sve.ld1ro aarch64.sve.ld1rq aarch64.sve.ldff1 aarch64.sve.ldnf1 aarch64.sve.ldnt1
- signature: any(vector) <- lanes(0,i1) ptr
  attributes: nounwind
  names:
    17-22: aarch64.sve.ld1 aarch64.sve.ld1ro aarch64.sve.ld1rq aarch64.sve.ldff1 aarch64.sve.ldnf1 aarch64.sve.ldnt1
- signature: any(vector) <- lanes(0,i1) any(pointer,scalar)
  attributes: nounwind
  names:
    23-: aarch64.sve.ld1 aarch64.sve.ld1ro aarch64.sve.ld1rq aarch64.sve.ldff1 aarch64.sve.ldnf1 aarch64.sve.ldnt1
- signature: any(vector) <- lanes(0,i1) tolane(0) lanes(0,i64)
  attributes: nounwind
  names:
    11-16: aarch64.sve.ldff1.gather aarch64.sve.ldff1.gather.index aarch64.sve.ldnt1.gather aarch64.sve.ldnt1.gather.index
    10-16: aarch64.sve.ld1.gather aarch64.sve.ld1.gather.index
- signature: any(vector) <- lanes(0,i1) ptr lanes(0,i64)
  attributes: nounwind
  names:
    17-22: aarch64.sve.ld1.gather aarch64.sve.ld1.gather.index aarch64.sve.ldff1.gather aarch64.sve.ldff1.gather.index
      aarch64.sve.ldnt1.gather aarch64.sve.ldnt1.gather.index
- signature: any(vector) <- lanes(0,i1) any(pointer,scalar) lanes(0,i64)
  attributes: nounwind
  names:
    23-: aarch64.sve.ld1.gather aarch64.sve.ld1.gather.index aarch64.sve.ldff1.gather aarch64.sve.ldff1.gather.index
      aarch64.sve.ldnt1.gather aarch64.sve.ldnt1.gather.index
- signature: any(vector) <- lanes(0,i1) any(vector) i64
  attributes: nounwind
  names:
    10: aarch64.sve.ld1.gather.imm
    11-: aarch64.sve.ld1.gather.scalar.offset aarch64.sve.ldff1.gather.scalar.offset aarch64.sve.ldnt1.gather.scalar.offset
- signature: any(vector) <- lanes(0,i1) tolane(0) lanes(0,i32)
  attributes: nounwind
  names:
    11-16: aarch64.sve.ldff1.gather.sxtw aarch64.sve.ldff1.gather.sxtw.index aarch64.sve.ldff1.gather.uxtw
      aarch64.sve.ldff1.gather.uxtw.index aarch64.sve.ldnt1.gather.uxtw
    10-16: aarch64.sve.ld1.gather.sxtw aarch64.sve.ld1.gather.sxtw.index aarch64.sve.ld1.gather.uxtw
      aarch64.sve.ld1.gather.uxtw.index
- signature: any(vector) <- lanes(0,i1) ptr lanes(0,i32)
  attributes: nounwind
  names:
    17-22: aarch64.sve.ld1.gather.sxtw aarch64.sve.ld1.gather.sxtw.index aarch64.sve.ld1.gather.uxtw
      aarch64.sve.ld1.gather.uxtw.index aarch64.sve.ldff1.gather.sxtw aarch64.sve.ldff1.gather.sxtw.index
      aarch64.sve.ldff1.gather.uxtw aarch64.sve.ldff1.gather.uxtw.index aarch64.sve.ldnt1.gather.uxtw
- signature: any(vector) <- lanes(0,i1) any(pointer,scalar) lanes(0,i32)
  attributes: nounwind
  names:
    23-: aarch64.sve.ld1.gather.sxtw aarch64.sve.ld1.gather.sxtw.index aarch64.sve.ld1.gather.uxtw
      aarch64.sve.ld1.gather.uxtw.index aarch64.sve.ldff1.gather.sxtw aarch64.sve.ldff1.gather.sxtw.index
      aarch64.sve.ldff1.gather.uxtw aarch64.sve.ldff1.gather.uxtw.index aarch64.sve.ldnt1.gather.uxtw
- signature: struct(any(vector),same(0)) <- target(aarch64.svcount) ptr
  attributes: nounwind
  names:
    17-22: aarch64.sve.ld1.pn.x2 aarch64.sve.ldnt1.pn.x2
- signature: struct(any(vector),same(0)) <- target(aarch64.svcount) any(pointer,scalar)
  attributes: nounwind
  names:
    23-: aarch64.sve.ld1.pn.x2 aarch64.sve.ldnt1.pn.x2
- signature: struct(any(vector),same(0),same(0),same(0)) <- target(aarch64.svcount) ptr
  attributes: nounwind
  names:
    17-22: aarch64.sve.ld1.pn.x4 aarch64.sve.ldnt1.pn.x4
- signature: struct(any(vector),same(0),same(0),same(0)) <- target(aarch64.svcount) any(pointer,scalar)
  attributes: nounwind
  names:
    23-: aarch64.sve.ld1.pn.x4 aarch64.sve.ldnt1.pn.x4
- signature: any(vector) <- nxvec(1,i1) ptr nxvec(2,i64)
  attributes: nounwind
  names:
    18-22: aarch64.sve.ld1q.gather.index aarch64.sve.ld1q.gather.vector.offset
- signature: any(vector) <- nxvec(1,i1) any(pointer,scalar) nxvec(2,i64)
  attributes: nounwind
  names:
    23-: aarch64.sve.ld1q.gather.index aarch64.sve.ld1q.gather.vector.offset
- signature: any(vector) <- nxvec(1,i1) any(vector) i64
  attributes: nounwind
  names:
    18-: aarch64.sve.ld1q.gather.scalar.offset
- signature: any(vector) <- nxvec(1,i1) ptr
  attributes: nounwind
  names:
    18-22: aarch64.sve.ld1udq aarch64.sve.ld1uwq
- signature: any(vector) <- nxvec(1,i1) any(pointer,scalar)
  attributes: nounwind
  names:
    23-: aarch64.sve.ld1udq aarch64.sve.ld1uwq
- signature: any(vector) <- any(vector) tolane(0)
  attributes: nounwind
  names:
    11-15: aarch64.sve.ld2 aarch64.sve.ld3 aarch64.sve.ld4
- signature: struct(any(vector),same(0)) <- lanes(0,i1) tolane(0)
  attributes: nounwind
  names:
    14-16: aarch64.sve.ld2.sret
- signature: struct(any(vector),same(0)) <- lanes(0,i1) ptr
  attributes: nounwind
  names:
    18-22: aarch64.sve.ld2q.sret
    17-22: aarch64.sve.ld2.sret
- signature: struct(any(vector),same(0)) <- lanes(0,i1) any(pointer,scalar)
  attributes: nounwind
  names:
    23-: aarch64.sve.ld2.sret aarch64.sve.ld2q.sret
- signature: struct(any(vector),same(0),same(0)) <- lanes(0,i1) tolane(0)
  attributes: nounwind
  names:
    14-16: aarch64.sve.ld3.sret
- signature: struct(any(vector),same(0),same(0)) <- lanes(0,i1) ptr
  attributes: nounwind
  names:
    18-22: aarch64.sve.ld3q.sret
    17-22: aarch64.sve.ld3.sret
- signature: struct(any(vector),same(0),same(0)) <- lanes(0,i1) any(pointer,scalar)
  attributes: nounwind
  names:
    23-: aarch64.sve.ld3.sret aarch64.sve.ld3q.sret
- signature: struct(any(vector),same(0),same(0),same(0)) <- lanes(0,i1) tolane(0)
  attributes: nounwind
  names:
    14-16: aarch64.sve.ld4.sret
- signature: struct(any(vector),same(0),same(0),same(0)) <- lanes(0,i1) ptr
  attributes: nounwind
  names:
    18-22: aarch64.sve.ld4q.sret
    17-22: aarch64.sve.ld4.sret
- signature: struct(any(vector),same(0),same(0),same(0)) <- lanes(0,i1) any(pointer,scalar)
  attributes: nounwind
  names:
    23-: aarch64.sve.ld4.sret aarch64.sve.ld4q.sret
- signature: any(vector) <- lanes(0,i1) to(0)
  attributes: nounwind
  names:
    10: aarch64.sve.ldnt1
- signature: any(vector) <- same(0) nxvec(16,i8) immarg(i32)
  attributes: nounwind
  names:
    20-21: aarch64.sve.luti2.lane aarch64.sve.luti4.lane
- signature: any(vector) <- same(0) nxvec(16,i8) immarg(i32)
  attributes: nounwind speculatable
  names:
    22-: aarch64.sve.luti2.lane aarch64.sve.luti4.lane
- signature: any(vector) <- same(0) same(0) nxvec(16,i8) immarg(i32)
  attributes: nounwind
  names:
    20-21: aarch64.sve.luti4.lane.x2
- signature: any(vector) <- same(0) same(0) nxvec(16,i8) immarg(i32)
  attributes: nounwind speculatable
  names:
    23-: aarch64.sve.luti6.lane.x2
    22-: aarch64.sve.luti4.lane.x2
- signature: nxvec(16,i8) <- nxvec(16,i8) nxvec(16,i8) nxvec(16,i8)
  attributes: nounwind speculatable
  names:
    23-: aarch64.sve.luti6
- signature: any(vector) <- lanes(0,i1) same(0) same(0) same(0)
  attributes: nounwind speculatable
  names:
    22-: aarch64.sve.mad aarch64.sve.mla aarch64.sve.mla.u aarch64.sve.mls aarch64.sve.mls.u aarch64.sve.msb
- signature: any(vector) <- target(aarch64.svcount) immarg(i32)
  attributes: nounwind
  names:
    17-: aarch64.sve.pext
- signature: struct(any(vector),same(0)) <- target(aarch64.svcount) immarg(i32)
  attributes: nounwind
  names:
    17-: aarch64.sve.pext.x2
- signature: struct(nxvec(2,i64),nxvec(2,i64)) <- nxvec(2,i64) nxvec(2,i64) nxvec(2,i64) nxvec(2,i64)
  attributes: nounwind
  names:
    22-: aarch64.sve.pmlal.pair.x2
- signature: lanes(0,i1) <- any(vector) immarg(i32)
  attributes: nounwind
  names:
    19-21: aarch64.sve.pmov.to.pred.lane
- signature: lanes(0,i1) <- any(vector) immarg(i32)
  attributes: nounwind speculatable
  names:
    22-: aarch64.sve.pmov.to.pred.lane
- signature: lanes(0,i1) <- any(vector)
  attributes: nounwind
  names:
    19-21: aarch64.sve.pmov.to.pred.lane.zero
- signature: lanes(0,i1) <- any(vector)
  attributes: nounwind speculatable
  names:
    22-: aarch64.sve.pmov.to.pred.lane.zero
- signature: any(vector) <- same(0) lanes(0,i1) immarg(i32)
  attributes: nounwind
  names:
    19-21: aarch64.sve.pmov.to.vector.lane.merging
- signature: any(vector) <- same(0) lanes(0,i1) immarg(i32)
  attributes: nounwind speculatable
  names:
    22-: aarch64.sve.pmov.to.vector.lane.merging
- signature: any(vector) <- lanes(0,i1)
  attributes: nounwind
  names:
    19-21: aarch64.sve.pmov.to.vector.lane.zeroing
- signature: any(vector) <- lanes(0,i1)
  attributes: nounwind speculatable
  names:
    22-: aarch64.sve.pmov.to.vector.lane.zeroing
- signature: struct(nxvec(2,i64),nxvec(2,i64)) <- nxvec(2,i64) nxvec(2,i64)
  attributes: nounwind
  names:
    22-: aarch64.sve.pmull.pair.x2
- signature: void <- any(vector) ptr immarg(i32)
  attributes: nounwind
  names:
    11-22: aarch64.sve.prf
- signature: void <- any(vector) any(pointer,scalar) immarg(i32)
  attributes: nounwind
  names:
    23-: aarch64.sve.prf
- signature: void <- lanes(0,i1) ptr any(vector) immarg(i32)
  attributes: nounwind
  names:
    11-22: aarch64.sve.prfb.gather.index aarch64.sve.prfb.gather.sxtw.index aarch64.sve.prfb.gather.uxtw.index
      aarch64.sve.prfd.gather.index aarch64.sve.prfd.gather.sxtw.index aarch64.sve.prfd.gather.uxtw.index
      aarch64.sve.prfh.gather.index aarch64.sve.prfh.gather.sxtw.index aarch64.sve.prfh.gather.uxtw.index
      aarch64.sve.prfw.gather.index aarch64.sve.prfw.gather.sxtw.index aarch64.sve.prfw.gather.uxtw.index
- signature: void <- lanes(1,i1) any(pointer,scalar) any(vector) immarg(i32)
  attributes: nounwind
  names:
    23-: aarch64.sve.prfb.gather.index aarch64.sve.prfb.gather.sxtw.index aarch64.sve.prfb.gather.uxtw.index
      aarch64.sve.prfd.gather.index aarch64.sve.prfd.gather.sxtw.index aarch64.sve.prfd.gather.uxtw.index
      aarch64.sve.prfh.gather.index aarch64.sve.prfh.gather.sxtw.index aarch64.sve.prfh.gather.uxtw.index
      aarch64.sve.prfw.gather.index aarch64.sve.prfw.gather.sxtw.index aarch64.sve.prfw.gather.uxtw.index
- signature: void <- lanes(0,i1) any(vector) i64 immarg(i32)
  attributes: nounwind
  names:
    11-: aarch64.sve.prfb.gather.scalar.offset aarch64.sve.prfd.gather.scalar.offset aarch64.sve.prfh.gather.scalar.offset
      aarch64.sve.prfw.gather.scalar.offset
- signature: nxvec(16,i1) <- nxvec(16,i1) any(vector) i32
  attributes: nounwind
  names:
    17-: aarch64.sve.psel
- signature: i1 <- any(vector) same(0)
  attributes: nounwind
  names:
    10-21: aarch64.sve.ptest.any aarch64.sve.ptest.first aarch64.sve.ptest.last
- signature: i1 <- any(vector) same(0)
  attributes: nounwind speculatable
  names:
    22-: aarch64.sve.ptest.any aarch64.sve.ptest.first aarch64.sve.ptest.last
- signature: any(vector) <- immarg(i32)
  attributes: nounwind
  names:
    10-: aarch64.sve.ptrue
- signature: target(aarch64.svcount) <-
  attributes: nounwind
  names:
    17-: aarch64.sve.ptrue.c16 aarch64.sve.ptrue.c32 aarch64.sve.ptrue.c64 aarch64.sve.ptrue.c8
- signature: part(0,2) <- any(vector)
  attributes: nounwind
  names:
    10-21: aarch64.sve.punpkhi aarch64.sve.punpklo
- signature: part(0,2) <- any(vector)
  attributes: nounwind speculatable
  names:
    22-: aarch64.sve.punpkhi aarch64.sve.punpklo
- signature: nxvec(2,i64) <- nxvec(2,i64) nxvec(2,i64)
  attributes: nounwind
  names:
    11-21: aarch64.sve.rax1
- signature: nxvec(2,i64) <- nxvec(2,i64) nxvec(2,i64)
  attributes: nounwind speculatable
  names:
    22-: aarch64.sve.rax1
- signature: nxvec(16,i1) <-
  attributes: nounwind
  names:
    11-: aarch64.sve.rdffr
- signature: nxvec(16,i1) <- nxvec(16,i1)
  attributes: nounwind
  names:
    16-21: aarch64.sve.rev.b16 aarch64.sve.rev.b32 aarch64.sve.rev.b64
    11-: aarch64.sve.rdffr.z
- signature: nxvec(16,i1) <- nxvec(16,i1)
  attributes: nounwind speculatable
  names:
    22-: aarch64.sve.rev.b16 aarch64.sve.rev.b32 aarch64.sve.rev.b64
- signature: split(0,2) <- any(vector) immarg(i32)
  attributes: nounwind
  names:
    10-21: aarch64.sve.rshrnb aarch64.sve.shrnb aarch64.sve.sqrshrnb aarch64.sve.sqrshrunb aarch64.sve.sqshrnb aarch64.sve.sqshrunb
      aarch64.sve.uqrshrnb aarch64.sve.uqshrnb
- signature: split(0,2) <- any(vector) immarg(i32)
  attributes: nounwind speculatable
  names:
    22-: aarch64.sve.rshrnb aarch64.sve.shrnb aarch64.sve.sqrshrnb aarch64.sve.sqrshrunb aarch64.sve.sqshrnb aarch64.sve.sqshrunb
      aarch64.sve.uqrshrnb aarch64.sve.uqshrnb
- signature: split(0,2) <- split(0,2) any(vector) immarg(i32)
  attributes: nounwind
  names:
    10-21: aarch64.sve.rshrnt aarch64.sve.shrnt aarch64.sve.sqrshrnt aarch64.sve.sqrshrunt aarch64.sve.sqshrnt aarch64.sve.sqshrunt
      aarch64.sve.uqrshrnt aarch64.sve.uqshrnt
- signature: split(0,2) <- split(0,2) any(vector) immarg(i32)
  attributes: nounwind speculatable
  names:
    22-: aarch64.sve.rshrnt aarch64.sve.shrnt aarch64.sve.sqrshrnt aarch64.sve.sqrshrunt aarch64.sve.sqshrnt aarch64.sve.sqshrunt
      aarch64.sve.uqrshrnt aarch64.sve.uqshrnt
- signature: any(vector) <- same(0) split(0,2) split(0,2)
  attributes: nounwind speculatable
  names:
    23-: aarch64.sve.sabal aarch64.sve.uabal
    22-: aarch64.sve.sabalb aarch64.sve.sabalt aarch64.sve.sdot.x2 aarch64.sve.smlalb aarch64.sve.smlalt aarch64.sve.smlslb
      aarch64.sve.smlslt aarch64.sve.sqdmlalb aarch64.sve.sqdmlalbt aarch64.sve.sqdmlalt aarch64.sve.sqdmlslb
      aarch64.sve.sqdmlslbt aarch64.sve.sqdmlslt aarch64.sve.uabalb aarch64.sve.uabalt aarch64.sve.udot.x2 aarch64.sve.umlalb
      aarch64.sve.umlalt aarch64.sve.umlslb aarch64.sve.umlslt
- signature: any(vector) <- split(0,2) split(0,2)
  attributes: nounwind
  names:
    11-21: aarch64.sve.sabdlb aarch64.sve.sabdlt aarch64.sve.saddlb aarch64.sve.saddlbt aarch64.sve.saddlt aarch64.sve.smullb
      aarch64.sve.smullt aarch64.sve.sqdmullb aarch64.sve.sqdmullt aarch64.sve.ssublb aarch64.sve.ssublbt aarch64.sve.ssublt
      aarch64.sve.ssubltb aarch64.sve.uabdlb aarch64.sve.uabdlt aarch64.sve.uaddlb aarch64.sve.uaddlt aarch64.sve.umullb
      aarch64.sve.umullt aarch64.sve.usublb aarch64.sve.usublt
- signature: any(vector) <- split(0,2) split(0,2)
  attributes: nounwind speculatable
  names:
    22-: aarch64.sve.sabdlb aarch64.sve.sabdlt aarch64.sve.saddlb aarch64.sve.saddlbt aarch64.sve.saddlt aarch64.sve.smullb
      aarch64.sve.smullt aarch64.sve.sqdmullb aarch64.sve.sqdmullt aarch64.sve.ssublb aarch64.sve.ssublbt aarch64.sve.ssublt
      aarch64.sve.ssubltb aarch64.sve.uabdlb aarch64.sve.uabdlt aarch64.sve.uaddlb aarch64.sve.uaddlt aarch64.sve.umullb
      aarch64.sve.umullt aarch64.sve.usublb aarch64.sve.usublt
- signature: any(vector) <- lanes(0,i1) same(0) split(0,2)
  attributes: nounwind
  names:
    11-21: aarch64.sve.sadalp aarch64.sve.uadalp
- signature: any(vector) <- lanes(0,i1) same(0) split(0,2)
  attributes: nounwind speculatable
  names:
    22-: aarch64.sve.sadalp aarch64.sve.uadalp
- signature: i64 <- lanes(0,i1) any(vector)
  attributes: nounwind
  names:
    10-21: aarch64.sve.saddv aarch64.sve.uaddv
- signature: i64 <- lanes(0,i1) any(vector)
  attributes: nounwind speculatable
  names:
    22-: aarch64.sve.saddv aarch64.sve.uaddv
- signature: any(vector) <- same(0) split(0,2)
  attributes: nounwind
  names:
    11-21: aarch64.sve.saddwb aarch64.sve.saddwt aarch64.sve.ssubwb aarch64.sve.ssubwt aarch64.sve.uaddwb aarch64.sve.uaddwt
      aarch64.sve.usubwb aarch64.sve.usubwt
- signature: any(vector) <- same(0) split(0,2)
  attributes: nounwind speculatable
  names:
    22-: aarch64.sve.saddwb aarch64.sve.saddwt aarch64.sve.ssubwb aarch64.sve.ssubwt aarch64.sve.uaddwb aarch64.sve.uaddwt
      aarch64.sve.usubwb aarch64.sve.usubwt
- signature: nxvec(8,half) <- nxvec(8,half) nxvec(16,i1) nxvec(4,i32)
  attributes: nounwind
  names:
    10: aarch64.sve.scvtf.f16i32 aarch64.sve.ucvtf.f16i32
- signature: nxvec(8,half) <- nxvec(8,half) nxvec(4,i1) nxvec(4,i32)
  attributes: nounwind
  names:
    11-: aarch64.sve.scvtf.f16i32 aarch64.sve.ucvtf.f16i32
- signature: nxvec(8,half) <- nxvec(8,half) nxvec(16,i1) nxvec(2,i64)
  attributes: nounwind
  names:
    10: aarch64.sve.scvtf.f16i64 aarch64.sve.ucvtf.f16i64
- signature: nxvec(8,half) <- nxvec(8,half) nxvec(2,i1) nxvec(2,i64)
  attributes: nounwind
  names:
    11-: aarch64.sve.scvtf.f16i64 aarch64.sve.ucvtf.f16i64
- signature: nxvec(4,float) <- nxvec(4,float) nxvec(16,i1) nxvec(2,i64)
  attributes: nounwind
  names:
    10: aarch64.sve.scvtf.f32i64 aarch64.sve.ucvtf.f32i64
- signature: nxvec(4,float) <- nxvec(4,float) nxvec(2,i1) nxvec(2,i64)
  attributes: nounwind
  names:
    11-: aarch64.sve.scvtf.f32i64 aarch64.sve.ucvtf.f32i64
- signature: nxvec(2,double) <- nxvec(2,double) nxvec(16,i1) nxvec(4,i32)
  attributes: nounwind
  names:
    10: aarch64.sve.scvtf.f64i32 aarch64.sve.ucvtf.f64i32
- signature: nxvec(2,double) <- nxvec(2,double) nxvec(2,i1) nxvec(4,i32)
  attributes: nounwind
  names:
    11-: aarch64.sve.scvtf.f64i32 aarch64.sve.ucvtf.f64i32
- signature: struct(ints(0),ints(0)) <- any(vector) same(0)
  attributes: nounwind
  names:
    16-17: aarch64.sve.scvtf.x2 aarch64.sve.ucvtf.x2
- signature: struct(ints(0),ints(0),ints(0),ints(0)) <- any(vector) same(0) same(0) same(0)
  attributes: nounwind
  names:
    16-17: aarch64.sve.scvtf.x4 aarch64.sve.ucvtf.x4
- signature: any(float) <- any(int)
  attributes: nounwind
  names:
    23-: aarch64.sve.scvtfb aarch64.sve.scvtft aarch64.sve.ucvtfb aarch64.sve.ucvtft
- signature: any(vector) <- same(0) split(0,4) split(0,4)
  attributes: nounwind
  names:
    11-21: aarch64.sve.smmla aarch64.sve.ummla aarch64.sve.usdot aarch64.sve.usmmla
    10-21: aarch64.sve.sdot aarch64.sve.udot
- signature: any(vector) <- same(0) split(0,4) split(0,4)
  attributes: nounwind speculatable
  names:
    22-: aarch64.sve.sdot aarch64.sve.smmla aarch64.sve.udot aarch64.sve.ummla aarch64.sve.usdot aarch64.sve.usmmla
- signature: any(vector) <- same(0) split(0,4) split(0,4) i32
  attributes: nounwind
  names:
    10: aarch64.sve.sdot.lane aarch64.sve.udot.lane
- signature: any(vector) <- same(0) split(0,2) split(0,2) immarg(i32)
  attributes: nounwind speculatable
  names:
    22-: aarch64.sve.sdot.lane.x2 aarch64.sve.smlalb.lane aarch64.sve.smlalt.lane aarch64.sve.smlslb.lane aarch64.sve.smlslt.lane
      aarch64.sve.sqdmlalb.lane aarch64.sve.sqdmlalt.lane aarch64.sve.sqdmlslb.lane aarch64.sve.sqdmlslt.lane
      aarch64.sve.udot.lane.x2 aarch64.sve.umlalb.lane aarch64.sve.umlalt.lane aarch64.sve.umlslb.lane aarch64.sve.umlslt.lane
- signature: struct(any(vector),same(0)) <- target(aarch64.svcount) same(0) same(0) same(0) same(0)
  attributes: nounwind
  names:
    17-: aarch64.sve.sel.x2
- signature: struct(any(vector),same(0),same(0),same(0)) <- target(aarch64.svcount) same(0) same(0) same(0) same(0) same(0) same(0) same(0) same(0)
  attributes: nounwind
  names:
    17-: aarch64.sve.sel.x4
- signature: nxvec(4,i32) <- nxvec(4,i32) nxvec(4,i32)
  attributes: nounwind
  names:
    11-21: aarch64.sve.sm4e aarch64.sve.sm4ekey
- signature: nxvec(4,i32) <- nxvec(4,i32) nxvec(4,i32)
  attributes: nounwind speculatable
  names:
    22-: aarch64.sve.sm4e aarch64.sve.sm4ekey
- signature: any(vector) <- split(0,2) split(0,2) immarg(i32)
  attributes: nounwind
  names:
    11-21: aarch64.sve.smullb.lane aarch64.sve.smullt.lane aarch64.sve.sqdmullb.lane aarch64.sve.sqdmullt.lane
      aarch64.sve.umullb.lane aarch64.sve.umullt.lane
- signature: any(vector) <- split(0,2) split(0,2) immarg(i32)
  attributes: nounwind speculatable
  names:
    22-: aarch64.sve.smullb.lane aarch64.sve.smullt.lane aarch64.sve.sqdmullb.lane aarch64.sve.sqdmullt.lane
      aarch64.sve.umullb.lane aarch64.sve.umullt.lane
- signature: split(0,4) <- any(vector) same(0) same(0) same(0)
  attributes: nounwind
  names:
    16-: aarch64.sve.sqcvt.x4 aarch64.sve.sqcvtn.x4 aarch64.sve.sqcvtu.x4 aarch64.sve.sqcvtun.x4 aarch64.sve.uqcvt.x4
      aarch64.sve.uqcvtn.x4
- signature: i32 <- i32 immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    10-21: aarch64.sve.sqdecb.n32 aarch64.sve.sqdecd.n32 aarch64.sve.sqdech.n32 aarch64.sve.sqdecw.n32 aarch64.sve.sqincb.n32
      aarch64.sve.sqincd.n32 aarch64.sve.sqinch.n32 aarch64.sve.sqincw.n32 aarch64.sve.uqdecb.n32 aarch64.sve.uqdecd.n32
      aarch64.sve.uqdech.n32 aarch64.sve.uqdecw.n32 aarch64.sve.uqincb.n32 aarch64.sve.uqincd.n32 aarch64.sve.uqinch.n32
      aarch64.sve.uqincw.n32
- signature: i32 <- i32 immarg(i32) immarg(i32)
  attributes: nounwind speculatable
  names:
    22-: aarch64.sve.sqdecb.n32 aarch64.sve.sqdecd.n32 aarch64.sve.sqdech.n32 aarch64.sve.sqdecw.n32 aarch64.sve.sqincb.n32
      aarch64.sve.sqincd.n32 aarch64.sve.sqinch.n32 aarch64.sve.sqincw.n32 aarch64.sve.uqdecb.n32 aarch64.sve.uqdecd.n32
      aarch64.sve.uqdech.n32 aarch64.sve.uqdecw.n32 aarch64.sve.uqincb.n32 aarch64.sve.uqincd.n32 aarch64.sve.uqinch.n32
      aarch64.sve.uqincw.n32
- signature: i64 <- i64 immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    10-21: aarch64.sve.sqdecb.n64 aarch64.sve.sqdecd.n64 aarch64.sve.sqdech.n64 aarch64.sve.sqdecw.n64 aarch64.sve.sqincb.n64
      aarch64.sve.sqincd.n64 aarch64.sve.sqinch.n64 aarch64.sve.sqincw.n64 aarch64.sve.uqdecb.n64 aarch64.sve.uqdecd.n64
      aarch64.sve.uqdech.n64 aarch64.sve.uqdecw.n64 aarch64.sve.uqincb.n64 aarch64.sve.uqincd.n64 aarch64.sve.uqinch.n64
      aarch64.sve.uqincw.n64
- signature: i64 <- i64 immarg(i32) immarg(i32)
  attributes: nounwind speculatable
  names:
    22-: aarch64.sve.sqdecb.n64 aarch64.sve.sqdecd.n64 aarch64.sve.sqdech.n64 aarch64.sve.sqdecw.n64 aarch64.sve.sqincb.n64
      aarch64.sve.sqincd.n64 aarch64.sve.sqinch.n64 aarch64.sve.sqincw.n64 aarch64.sve.uqdecb.n64 aarch64.sve.uqdecd.n64
      aarch64.sve.uqdech.n64 aarch64.sve.uqdecw.n64 aarch64.sve.uqincb.n64 aarch64.sve.uqincd.n64 aarch64.sve.uqinch.n64
      aarch64.sve.uqincw.n64
- signature: any(vector) <- same(0) immarg(i32) immarg(i32)
  attributes: nounwind
  names:
    10-21: aarch64.sve.sqdecd aarch64.sve.sqdech aarch64.sve.sqdecw aarch64.sve.sqincd aarch64.sve.sqinch aarch64.sve.sqincw
      aarch64.sve.uqdecd aarch64.sve.uqdech aarch64.sve.uqdecw aarch64.sve.uqincd aarch64.sve.uqinch aarch64.sve.uqincw
- signature: any(vector) <- same(0) immarg(i32) immarg(i32)
  attributes: nounwind speculatable
  names:
    22-: aarch64.sve.sqdecd aarch64.sve.sqdech aarch64.sve.sqdecw aarch64.sve.sqincd aarch64.sve.sqinch aarch64.sve.sqincw
      aarch64.sve.uqdecd aarch64.sve.uqdech aarch64.sve.uqdecw aarch64.sve.uqincd aarch64.sve.uqinch aarch64.sve.uqincw
- signature: any(vector) <- same(0) lanes(0,i1)
  attributes: nounwind
  names:
    10-21: aarch64.sve.sqdecp aarch64.sve.sqincp aarch64.sve.uqdecp aarch64.sve.uqincp
- signature: any(vector) <- same(0) lanes(0,i1)
  attributes: nounwind speculatable
  names:
    22-: aarch64.sve.sqdecp aarch64.sve.sqincp aarch64.sve.uqdecp aarch64.sve.uqincp
- signature: i32 <- i32 any(vector)
  attributes: nounwind
  names:
    10-21: aarch64.sve.sqdecp.n32 aarch64.sve.sqincp.n32 aarch64.sve.uqdecp.n32 aarch64.sve.uqincp.n32
- signature: i32 <- i32 any(vector)
  attributes: nounwind speculatable
  names:
    22-: aarch64.sve.sqdecp.n32 aarch64.sve.sqincp.n32 aarch64.sve.uqdecp.n32 aarch64.sve.uqincp.n32
- signature: i64 <- i64 any(vector)
  attributes: nounwind
  names:
    10-21: aarch64.sve.sqdecp.n64 aarch64.sve.sqincp.n64 aarch64.sve.uqdecp.n64 aarch64.sve.uqincp.n64
- signature: i64 <- i64 any(vector)
  attributes: nounwind speculatable
  names:
    22-: aarch64.sve.sqdecp.n64 aarch64.sve.sqincp.n64 aarch64.sve.uqdecp.n64 aarch64.sve.uqincp.n64
- signature: split(0,2) <- any(vector) same(0) immarg(i32)
  attributes: nounwind
  names:
    23-: aarch64.sve.sqshrn.x2 aarch64.sve.sqshrun.x2 aarch64.sve.uqshrn.x2
    17-: aarch64.sve.sqrshr.x2 aarch64.sve.sqrshrn.x2 aarch64.sve.sqrshru.x2 aarch64.sve.sqrshrun.x2 aarch64.sve.uqrshr.x2
      aarch64.sve.uqrshrn.x2
- signature: split(0,4) <- any(vector) same(0) same(0) same(0) immarg(i32)
  attributes: nounwind
  names:
    17-: aarch64.sve.sqrshr.x4 aarch64.sve.sqrshrn.x4 aarch64.sve.sqrshru.x4 aarch64.sve.sqrshrun.x4 aarch64.sve.uqrshr.x4
      aarch64.sve.uqrshrn.x4
- signature: split(0,2) <- any(vector)
  attributes: nounwind
  names:
    10-21: aarch64.sve.sqxtnb aarch64.sve.sqxtunb aarch64.sve.uqxtnb
- signature: split(0,2) <- any(vector)
  attributes: nounwind speculatable
  names:
    22-: aarch64.sve.sqxtnb aarch64.sve.sqxtunb aarch64.sve.uqxtnb
- signature: split(0,2) <- split(0,2) any(vector)
  attributes: nounwind
  names:
    10-21: aarch64.sve.sqxtnt aarch64.sve.sqxtunt aarch64.sve.uqxtnt
- signature: split(0,2) <- split(0,2) any(vector)
  attributes: nounwind speculatable
  names:
    22-: aarch64.sve.sqxtnt aarch64.sve.sqxtunt aarch64.sve.uqxtnt
- signature: any(vector) <- split(0,2) immarg(i32)
  attributes: nounwind
  names:
    11-21: aarch64.sve.sshllb aarch64.sve.sshllt aarch64.sve.ushllb aarch64.sve.ushllt
- signature: any(vector) <- split(0,2) immarg(i32)
  attributes: nounwind speculatable
  names:
    22-: aarch64.sve.sshllb aarch64.sve.sshllt aarch64.sve.ushllb aarch64.sve.ushllt
- signature: void <- any(vector) lanes(0,i1) tolane(0)
  attributes: nounwind
  names:
    11-16: aarch64.sve.st1 aarch64.sve.stnt1
- signature: void <- any(vector) lanes(0,i1) ptr
  attributes: nounwind
  names:
    17-22: aarch64.sve.st1 aarch64.sve.stnt1
- signature: void <- any(vector) lanes(0,i1) any(pointer,scalar)
  attributes: nounwind
  names:
    23-: aarch64.sve.st1 aarch64.sve.stnt1
- signature: void <- any(vector) same(0) target(aarch64.svcount) ptr
  attributes: nounwind
  names:
    17-22: aarch64.sve.st1.pn.x2 aarch64.sve.stnt1.pn.x2
- signature: void <- any(vector) same(0) target(aarch64.svcount) any(pointer,scalar)
  attributes: nounwind
  names:
    23-: aarch64.sve.st1.pn.x2 aarch64.sve.stnt1.pn.x2
- signature: void <- any(vector) same(0) same(0) same(0) target(aarch64.svcount) ptr
  attributes: nounwind
  names:
    17-22: aarch64.sve.st1.pn.x4 aarch64.sve.stnt1.pn.x4
- signature: void <- any(vector) same(0) same(0) same(0) target(aarch64.svcount) any(pointer,scalar)
  attributes: nounwind
  names:
    23-: aarch64.sve.st1.pn.x4 aarch64.sve.stnt1.pn.x4
- signature: void <- any(vector) lanes(0,i1) tolane(0) lanes(0,i64)
  attributes: nounwind
  names:
    11-16: aarch64.sve.stnt1.scatter aarch64.sve.stnt1.scatter.index
    10-16: aarch64.sve.st1.scatter aarch64.sve.st1.scatter.index
- signature: void <- any(vector) lanes(0,i1) ptr lanes(0,i64)
  attributes: nounwind
  names:
    17-22: aarch64.sve.st1.scatter aarch64.sve.st1.scatter.index aarch64.sve.stnt1.scatter aarch64.sve.stnt1.scatter.index
- signature: void <- any(vector) lanes(0,i1) any(pointer,scalar) lanes(0,i64)
  attributes: nounwind
  names:
    23-: aarch64.sve.st1.scatter aarch64.sve.st1.scatter.index aarch64.sve.stnt1.scatter aarch64.sve.stnt1.scatter.index
- signature: void <- any(vector) lanes(0,i1) any(vector) immarg(i64)
  attributes: nounwind
  names:
    10: aarch64.sve.st1.scatter.imm
- signature: void <- any(vector) lanes(0,i1) any(vector) i64
  attributes: nounwind
  names:
    11-: aarch64.sve.st1.scatter.scalar.offset aarch64.sve.stnt1.scatter.scalar.offset
- signature: void <- any(vector) lanes(0,i1) tolane(0) lanes(0,i32)
  attributes: nounwind
  names:
    11-16: aarch64.sve.stnt1.scatter.uxtw
    10-16: aarch64.sve.st1.scatter.sxtw aarch64.sve.st1.scatter.sxtw.index aarch64.sve.st1.scatter.uxtw
      aarch64.sve.st1.scatter.uxtw.index
- signature: void <- any(vector) lanes(0,i1) ptr lanes(0,i32)
  attributes: nounwind
  names:
    17-22: aarch64.sve.st1.scatter.sxtw aarch64.sve.st1.scatter.sxtw.index aarch64.sve.st1.scatter.uxtw
      aarch64.sve.st1.scatter.uxtw.index aarch64.sve.stnt1.scatter.uxtw
- signature: void <- any(vector) lanes(0,i1) any(pointer,scalar) lanes(0,i32)
  attributes: nounwind
  names:
    23-: aarch64.sve.st1.scatter.sxtw aarch64.sve.st1.scatter.sxtw.index aarch64.sve.st1.scatter.uxtw
      aarch64.sve.st1.scatter.uxtw.index aarch64.sve.stnt1.scatter.uxtw
- signature: void <- any(vector) nxvec(1,i1) ptr
  attributes: nounwind
  names:
    18-22: aarch64.sve.st1dq aarch64.sve.st1wq
- signature: void <- any(vector) nxvec(1,i1) any(pointer,scalar)
  attributes: nounwind
  names:
    23-: aarch64.sve.st1dq aarch64.sve.st1wq
- signature: void <- any(vector) nxvec(1,i1) ptr nxvec(2,i64)
  attributes: nounwind
  names:
    18-22: aarch64.sve.st1q.scatter.index aarch64.sve.st1q.scatter.vector.offset
- signature: void <- any(vector) nxvec(1,i1) any(pointer,scalar) nxvec(2,i64)
  attributes: nounwind
  names:
    23-: aarch64.sve.st1q.scatter.index aarch64.sve.st1q.scatter.vector.offset
- signature: void <- any(vector) nxvec(1,i1) any(vector) i64
  attributes: nounwind
  names:
    18-: aarch64.sve.st1q.scatter.scalar.offset
- signature: void <- any(vector) same(0) lanes(0,i1) tolane(0)
  attributes: nounwind
  names:
    11-16: aarch64.sve.st2
- signature: void <- any(vector) same(0) lanes(0,i1) ptr
  attributes: nounwind
  names:
    18-22: aarch64.sve.st2q
    17-22: aarch64.sve.st2
- signature: void <- any(vector) same(0) lanes(0,i1) any(pointer,scalar)
  attributes: nounwind
  names:
    23-: aarch64.sve.st2 aarch64.sve.st2q
- signature: void <- any(vector) same(0) same(0) lanes(0,i1) tolane(0)
  attributes: nounwind
  names:
    11-16: aarch64.sve.st3
- signature: void <- any(vector) same(0) same(0) lanes(0,i1) ptr
  attributes: nounwind
  names:
    18-22: aarch64.sve.st3q
    17-22: aarch64.sve.st3
- signature: void <- any(vector) same(0) same(0) lanes(0,i1) any(pointer,scalar)
  attributes: nounwind
  names:
    23-: aarch64.sve.st3 aarch64.sve.st3q
- signature: void <- any(vector) same(0) same(0) same(0) lanes(0,i1) tolane(0)
  attributes: nounwind
  names:
    11-16: aarch64.sve.st4
- signature: void <- any(vector) same(0) same(0) same(0) lanes(0,i1) ptr
  attributes: nounwind
  names:
    18-22: aarch64.sve.st4q
    17-22: aarch64.sve.st4
- signature: void <- any(vector) same(0) same(0) same(0) lanes(0,i1) any(pointer,scalar)
  attributes: nounwind
  names:
    23-: aarch64.sve.st4 aarch64.sve.st4q
- signature: void <- any(vector) lanes(0,i1) to(0)
  attributes: nounwind
  names:
    10: aarch64.sve.stnt1
- signature: struct(any(vector),same(0),same(0),same(0)) <- split(0,2) split(0,2)
  attributes: nounwind
  names:
    17-: aarch64.sve.sunpk.x4 aarch64.sve.uunpk.x4
- signature: any(vector) <- split(0,2)
  attributes: nounwind
  names:
    10-21: aarch64.sve.sunpkhi aarch64.sve.sunpklo aarch64.sve.uunpkhi aarch64.sve.uunpklo
- signature: any(vector) <- split(0,2)
  attributes: nounwind speculatable
  names:
    22-: aarch64.sve.sunpkhi aarch64.sve.sunpklo aarch64.sve.uunpkhi aarch64.sve.uunpklo
- signature: any(vector) <- same(0) ints(0)
  attributes: nounwind speculatable
  names:
    22-: aarch64.sve.tbl aarch64.sve.tblq
- signature: any(vector) <- same(0) same(0) ints(0)
  attributes: nounwind
  names:
    18-21: aarch64.sve.tbxq
    11-21: aarch64.sve.tbl2 aarch64.sve.tbx
- signature: any(vector) <- same(0) same(0) ints(0)
  attributes: nounwind speculatable
  names:
    22-: aarch64.sve.tbl2 aarch64.sve.tbx aarch64.sve.tbxq
- signature: nxvec(16,i1) <- nxvec(16,i1) nxvec(16,i1)
  attributes: nounwind
  names:
    16-21: aarch64.sve.trn1.b16 aarch64.sve.trn1.b32 aarch64.sve.trn1.b64 aarch64.sve.trn2.b16 aarch64.sve.trn2.b32
      aarch64.sve.trn2.b64 aarch64.sve.uzp1.b16 aarch64.sve.uzp1.b32 aarch64.sve.uzp1.b64 aarch64.sve.uzp2.b16
      aarch64.sve.uzp2.b32 aarch64.sve.uzp2.b64 aarch64.sve.zip1.b16 aarch64.sve.zip1.b32 aarch64.sve.zip1.b64
      aarch64.sve.zip2.b16 aarch64.sve.zip2.b32 aarch64.sve.zip2.b64
- signature: nxvec(16,i1) <- nxvec(16,i1) nxvec(16,i1)
  attributes: nounwind speculatable
  names:
    22-: aarch64.sve.trn1.b16 aarch64.sve.trn1.b32 aarch64.sve.trn1.b64 aarch64.sve.trn2.b16 aarch64.sve.trn2.b32
      aarch64.sve.trn2.b64 aarch64.sve.uzp1.b16 aarch64.sve.uzp1.b32 aarch64.sve.uzp1.b64 aarch64.sve.uzp2.b16
      aarch64.sve.uzp2.b32 aarch64.sve.uzp2.b64 aarch64.sve.zip1.b16 aarch64.sve.zip1.b32 aarch64.sve.zip1.b64
      aarch64.sve.zip2.b16 aarch64.sve.zip2.b32 aarch64.sve.zip2.b64
- signature: any(vector) <- any(vector) same(1) same(1)
  attributes: nounwind
  names:
    11-15: aarch64.sve.tuple.create3
- signature: any(vector) <- any(vector) same(1) same(1) same(1)
  attributes: nounwind
  names:
    11-15: aarch64.sve.tuple.create4
- signature: any(vector) <- any(vector) immarg(i32)
  attributes: nounwind
  names:
    11-15: aarch64.sve.tuple.get
- signature: any(vector) <- same(0) immarg(i32) any(vector)
  attributes: nounwind
  names:
    11-15: aarch64.sve.tuple.set
- signature: any(vector) <- any(int) same(1)
  attributes: nounwind
  names:
    10-21: aarch64.sve.whilege aarch64.sve.whilegt aarch64.sve.whilehi aarch64.sve.whilehs aarch64.sve.whilele aarch64.sve.whilelo
      aarch64.sve.whilels aarch64.sve.whilelt
- signature: any(vector) <- any(int) same(1)
  attributes: nounwind speculatable
  names:
    22-: aarch64.sve.whilege aarch64.sve.whilegt aarch64.sve.whilehi aarch64.sve.whilehs aarch64.sve.whilele aarch64.sve.whilelo
      aarch64.sve.whilels aarch64.sve.whilelt
- signature: target(aarch64.svcount) <- i64 i64 immarg(i32)
  attributes: nounwind
  names:
    17-: aarch64.sve.whilege.c16 aarch64.sve.whilege.c32 aarch64.sve.whilege.c64 aarch64.sve.whilege.c8 aarch64.sve.whilegt.c16
      aarch64.sve.whilegt.c32 aarch64.sve.whilegt.c64 aarch64.sve.whilegt.c8 aarch64.sve.whilehi.c16 aarch64.sve.whilehi.c32
      aarch64.sve.whilehi.c64 aarch64.sve.whilehi.c8 aarch64.sve.whilehs.c16 aarch64.sve.whilehs.c32 aarch64.sve.whilehs.c64
      aarch64.sve.whilehs.c8 aarch64.sve.whilele.c16 aarch64.sve.whilele.c32 aarch64.sve.whilele.c64 aarch64.sve.whilele.c8
      aarch64.sve.whilelo.c16 aarch64.sve.whilelo.c32 aarch64.sve.whilelo.c64 aarch64.sve.whilelo.c8 aarch64.sve.whilels.c16
      aarch64.sve.whilels.c32 aarch64.sve.whilels.c64 aarch64.sve.whilels.c8 aarch64.sve.whilelt.c16 aarch64.sve.whilelt.c32
      aarch64.sve.whilelt.c64 aarch64.sve.whilelt.c8
- signature: struct(any(vector),same(0)) <- i64 i64
  attributes: nounwind
  names:
    16-: aarch64.sve.whilege.x2 aarch64.sve.whilegt.x2 aarch64.sve.whilehi.x2 aarch64.sve.whilehs.x2 aarch64.sve.whilele.x2
      aarch64.sve.whilelo.x2 aarch64.sve.whilels.x2 aarch64.sve.whilelt.x2
- signature: any(vector) <- any(pointer,scalar) same(1)
  attributes: nounwind
  names:
    11-21: aarch64.sve.whilerw.b aarch64.sve.whilerw.d aarch64.sve.whilerw.h aarch64.sve.whilerw.s aarch64.sve.whilewr.b
      aarch64.sve.whilewr.d aarch64.sve.whilewr.h aarch64.sve.whilewr.s
- signature: any(vector) <- any(pointer,scalar) same(1)
  attributes: nounwind speculatable
  names:
    22-: aarch64.sve.whilerw.b aarch64.sve.whilerw.d aarch64.sve.whilerw.h aarch64.sve.whilerw.s aarch64.sve.whilewr.b
      aarch64.sve.whilewr.d aarch64.sve.whilewr.h aarch64.sve.whilewr.s
- signature: void <- nxvec(16,i1)
  attributes: nounwind
  names:
    11-: aarch64.sve.wrffr
- signature: void <- immarg(i32) immarg(i32) immarg(i32) immarg(i32) i64
  attributes: nounwind
  names:
    23-: aarch64.sys
- signature: any(pointer,scalar) <- same(0) ptr immarg(i64)
  attributes: nounwind
  names:
    9-: aarch64.tagp
- signature: void <- immarg(i64)
  attributes: nounwind
  names:
    10-21: aarch64.tcancel
