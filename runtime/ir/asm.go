package ir

// Asm is inline assembly.
type Asm struct {
	// Signature is the function type that it is called with.
	Signature                                     TypeID
	Text, Constraints                             Str
	SideEffect, AlignStack, IntelDialect, Unwinds bool
}

// The words of an AsmValue's Imm. Its Name is the constraints.
const (
	asmSignature = iota
	asmUnwinds
	asmTextOffset
	asmTextLen
	asmFlags
)

func bitOf(holds bool) uint32 {
	if holds {
		return 1
	}
	return 0
}

// SetAsm makes a value inline assembly.
func (d *ValueData) SetAsm(asm Asm) {
	d.Kind, d.Name = AsmValue, asm.Constraints
	d.Imm = [...]uint32{
		asmSignature: uint32(asm.Signature), asmUnwinds: bitOf(asm.Unwinds), asmTextOffset: asm.Text.Offset, asmTextLen: asm.Text.Len,
		asmFlags: bitOf(asm.SideEffect) | bitOf(asm.AlignStack)<<1 | bitOf(asm.IntelDialect)<<2,
	}
}

// Asm returns the parts of inline assembly.
func (v Value) Asm() Asm {
	d := v.Data()
	if d.Kind != AsmValue {
		return Asm{}
	}
	flags := d.Imm[asmFlags]
	return Asm{
		Signature: TypeID(d.Imm[asmSignature]), Text: Str{d.Imm[asmTextOffset], d.Imm[asmTextLen]}, Constraints: d.Name,
		SideEffect: flags&1 != 0, AlignStack: flags&2 != 0, IntelDialect: flags&4 != 0, Unwinds: d.Imm[asmUnwinds] != 0,
	}
}
