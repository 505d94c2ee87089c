# Written by gen/import; docs/spec.md describes the notation.
- signature: i32 <- i32
  attributes: nounwind
  names:
    all: xcore.bitrev xcore.getps
- signature: ptr <- ptr
  attributes: nounwind
  names:
    all: xcore.checkevent
- signature: void <- any(pointer,scalar) i32
  attributes: nounwind
  names:
    all: xcore.chkct xcore.out xcore.outct xcore.outt xcore.setc xcore.setd xcore.setpsc xcore.setpt xcore.settw
- signature: void <-
  attributes: nounwind
  names:
    all: xcore.clre xcore.ssync
- signature: void <- any(pointer,scalar)
  attributes: nounwind
  names:
    all: xcore.clrpt xcore.edu xcore.eeu xcore.freer xcore.mjoin xcore.msync xcore.syncr
- signature: void <- i32
  attributes: nounwind
  names:
    all: xcore.clrsr xcore.setsr
- signature: i32 <- i32 i32 i32
  attributes: nounwind
  names:
    all: xcore.crc32
- signature: struct(i32,i32) <- i32 i32 i32
  attributes: nounwind
  names:
    all: xcore.crc8
- signature: i32 <- any(pointer,scalar)
  attributes: nounwind
  names:
    all: xcore.endin xcore.getts xcore.in xcore.inct xcore.int xcore.peek xcore.testct xcore.testwct
- signature: i32 <-
  attributes: nounwind
  names:
    all: xcore.geted xcore.getet xcore.getid
- signature: any(pointer,scalar) <- i32
  attributes: nounwind
  names:
    all: xcore.getr
- signature: any(pointer,scalar) <- any(pointer,scalar)
  attributes: nounwind
  names:
    all: xcore.getst
- signature: void <- any(pointer,scalar) ptr
  attributes: nounwind
  names:
    all: xcore.initcp xcore.initdp xcore.initlr xcore.initpc xcore.initsp xcore.setev xcore.setv
- signature: i32 <- any(pointer,scalar) i32
  attributes: nounwind
  names:
    all: xcore.inshr xcore.outshr
- signature: void <- any(pointer,scalar) any(pointer,scalar)
  attributes: nounwind
  names:
    all: xcore.setclk xcore.setrdy
- signature: void <- i32 i32
  attributes: nounwind
  names:
    all: xcore.setps
- signature: i32 <- i32 i32
  attributes: nounwind
  names:
    all: xcore.sext xcore.zext
- signature: ptr <-
  attributes: nounwind
  names:
    all: xcore.waitevent
