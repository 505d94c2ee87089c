# Convergence control: its three intrinsics, and the convergencectrl bundle.
rules:
  - id: convergence-bundle
    summary: A convergencectrl bundle stands on a convergent call, and holds one token from a convergence intrinsic.
    releases: 17-
    on: bundle convergencectrl
    variants:
      - releases: 17
        require: bundle.Operands().Len() == 1 && bundle.Operand(0).Type().IsToken() && bundle.Operand(0).Op().IsCall()
        message: a "convergencectrl" bundle takes one token, which a call gives
        example: |
          %t = call token @llvm.experimental.convergence.anchor()
          call void @nothing() convergent [ "convergencectrl"(token {{none => %t}}) ]
      - releases: 18-
        require: bundle.Operands().Len() == 1 && (analysis.IsConvergenceControl(bundle.Operand(0)) || bundle.Operand(0).IsBroken())
        message: a "convergencectrl" bundle takes one token, from an llvm.experimental.convergence intrinsic
        example: |
          %t = call token @llvm.experimental.convergence.anchor()
          call void @nothing() convergent [ "convergencectrl"(token {{none => %t}}) ]
      - releases: -20
        require: analysis.IsConvergent(inst.Value)
        message: only a convergent call can have a "convergencectrl" bundle
        help: add `convergent` to the call or its callee
        example: |
          %t = call token @llvm.experimental.convergence.anchor()
          call void @nothing(){{ =>  convergent}} [ "convergencectrl"(token %t) ]

  - id: convergence-intrinsic
    summary: The entry intrinsic opens a convergent function, the loop intrinsic opens a block, and only the latter takes a token.
    in-fragments: never # `convergent` may stand in an attribute group
    releases: 17-
    variants:
      - on: intrinsic llvm.experimental.convergence.entry
        require: m.Function().Attributes().Function().Has(attr.Convergent)
        message: "{inst.Callee()} can only be called in a convergent function"
        help: add `convergent` to {m.Function()}
        example: |
          define void @f(){{ =>  convergent}} {
            %t = call token @llvm.experimental.convergence.entry()
            ret void
          }
      - on: intrinsic llvm.experimental.convergence.entry
        require: inst.Block().Index() == 0
        message: "{inst.Callee()} can only be called in the entry block"
        example: |
          define void @f() convergent {
            {{br label %next =>}}
          {{next: =>}}
            %t = call token @llvm.experimental.convergence.entry()
            ret void
          }
      - on: intrinsic llvm.experimental.convergence.entry llvm.experimental.convergence.loop
        releases: 17
        require: inst.Block().FirstNonPhi().Is(inst.Value)
        message: "{inst.Callee()} must be called first in its block"
        example: |
          define void @f() convergent {
            {{call void @nothing() =>}}
            %t = call token @llvm.experimental.convergence.entry()
            ret void
          }
      - on: intrinsic llvm.experimental.convergence.entry llvm.experimental.convergence.loop
        releases: 18-
        with: earlier = analysis.EarlierConvergent(inst.Value)
        require: "!earlier.Exists()"
        message: "{inst.Callee()} must be the first convergent call of its block"
        notes: {at: earlier, text: this one comes before it}
        example: |
          define void @f() convergent {
            {{%a = call token @llvm.experimental.convergence.anchor() =>}}
            %t = call token @llvm.experimental.convergence.entry()
            ret void
          }
      - on: intrinsic llvm.experimental.convergence.entry llvm.experimental.convergence.anchor
        require: '!inst.Bundle("convergencectrl").Exists()'
        at: inst.Bundle("convergencectrl")
        message: '{inst.Callee()} takes no "convergencectrl" bundle'
        example: |
          %t = call token @llvm.experimental.convergence.anchor()
          %u = call token @llvm.experimental.convergence.anchor(){{ [ "convergencectrl"(token %t) ] =>}}
      - on: intrinsic llvm.experimental.convergence.loop
        require: inst.Bundle("convergencectrl").Exists()
        message: '{inst.Callee()} needs a "convergencectrl" bundle'
        example: |
          %t = call token @llvm.experimental.convergence.anchor()
          br label %next
          next:
          %u = call token @llvm.experimental.convergence.loop(){{ =>  [ "convergencectrl"(token %t) ]}}

  - id: convergence-regions
    summary: Where tokens are used, every convergent call has one, their regions nest, and only a cycle's heart brings one into it.
    doc: The heart of a cycle is a call of llvm.experimental.convergence.loop in the block that all entries to the cycle pass through.
    releases: 17-
    on: intrinsic llvm.experimental.convergence.*
    hook: analysis.ConvergenceFaults(inst)
    at: found.Call
    variants:
      - require: found.Kind != analysis.Uncontrolled
        message: this convergent call has no token, but its function controls convergence with tokens
        help: add a "convergencectrl" bundle
        notes: {at: found.Other, text: a token is made here}
        example: |
          %t = call token @llvm.experimental.convergence.anchor()
          call void @nothing() convergent{{ =>  [ "convergencectrl"(token %t) ]}}
      - require: found.Kind != analysis.Crossed
        message: the region of {found.Token} has ended here, as a token from before it has been used since
        example: |
          %outer = call token @llvm.experimental.convergence.anchor()
          %inner = call token @llvm.experimental.convergence.anchor()
          call void @nothing() convergent [ "convergencectrl"(token {{%outer => %inner}}) ]
          call void @nothing() convergent [ "convergencectrl"(token {{%inner => %outer}}) ]
      - require: found.Kind != analysis.CycleUse
        message: this call is in a cycle, and {found.Token} is defined outside that
        help: use the token of a call of llvm.experimental.convergence.loop at the top of the cycle
        example: |
          %t = call token @llvm.experimental.convergence.anchor()
          br label %loop
          loop:
          {{ => %u = call token @llvm.experimental.convergence.loop() [ "convergencectrl"(token %t) ]}}
          call void @nothing() convergent [ "convergencectrl"(token {{%t => %u}}) ]
          br i1 %c, label %loop, label %done
          done:
      - require: found.Kind != analysis.NotHeart && found.Kind != analysis.SecondHeart
        message: >
          {Pick(found.Kind == analysis.SecondHeart, "this cycle already has a heart", fmt.Sprint("this call brings ", found.Token, " into a cycle, so its block must dominate all of that cycle"))}
        example: |
          %t = call token @llvm.experimental.convergence.anchor()
          br label %loop
          loop:
          {{br label %latch =>}}
          {{latch: =>}}
          %u = call token @llvm.experimental.convergence.loop() [ "convergencectrl"(token %t) ]
          br i1 %c, label %loop, label %done
          done:
