# What the rules on funclets need to know by name.

- enum: RuntimeIntrinsic
  what: an intrinsic that becomes a call of the Objective-C runtime, and so belongs to a funclet
  spelt: word
  prefix: Runtime
  values:
    llvm.objc.autorelease: 1
    llvm.objc.autoreleasePoolPop: 2
    llvm.objc.autoreleasePoolPush: 3
    llvm.objc.autoreleaseReturnValue: 4
    llvm.objc.copyWeak: 5
    llvm.objc.destroyWeak: 6
    llvm.objc.initWeak: 7
    llvm.objc.loadWeak: 8
    llvm.objc.loadWeakRetained: 9
    llvm.objc.moveWeak: 10
    llvm.objc.release: 11
    llvm.objc.retain: 12
    llvm.objc.retainAutorelease: 13
    llvm.objc.retainAutoreleaseReturnValue: 14
    llvm.objc.retainAutoreleasedReturnValue: 15
    llvm.objc.retainBlock: 16
    llvm.objc.storeStrong: 17
    llvm.objc.storeWeak: 18
    llvm.objc.unsafeClaimAutoreleasedReturnValue: 19
    llvm.objc.retainedObject: 20
    llvm.objc.unretainedObject: 21
    llvm.objc.unretainedPointer: 22
    llvm.objc.retain.autorelease: {code: 23, name: RuntimeOldRetainAutorelease}
    llvm.objc.sync.enter: 24
    llvm.objc.sync.exit: 25
