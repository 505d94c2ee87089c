package ir

// What ValueData.Imm holds depends on the kind of the value. For operations the
// generated views know it; these accessors are for the other kinds.

// SetHeader gives a global the index of its record in Module.Globals.
func (d *ValueData) SetHeader(index uint32) { d.Imm[0] = index }

// HeaderIndex returns the index of a global's record in Module.Globals.
func (g Global) HeaderIndex() uint32 { return g.Data().Imm[0] }

// setBounds gives a block its part of Body.Insts.
func (d *ValueData) setBounds(first, end uint32) { d.Imm[0], d.Imm[1] = first, end }

func (d *ValueData) bounds() (first, end uint32) { return d.Imm[0], d.Imm[1] }

// Bounds returns a block's part of Body.Insts.
func (v Value) Bounds() (first, end uint32) {
	if d := v.Data(); d.Kind == BlockValue {
		return d.bounds()
	}
	return 0, 0
}

// firstNonPhi is where a block remembers that instruction.
func (d *ValueData) firstNonPhi() *uint32 { return &d.Imm[2] }

// SetEscaped says that the Name of a string still has the escapes of text.
func (d *ValueData) SetEscaped() { d.Imm[0] = 1 }

func (d *ValueData) isEscaped() bool { return d.Imm[0] == 1 }

// SetRecordCallee notes the intrinsic whose call a debug record stands for.
func (d *ValueData) SetRecordCallee(callee ValueID) { d.Imm = [len(d.Imm)]uint32{uint32(callee)} }

// RecordCallee returns the intrinsic, if a debug record was written as a call.
func (v Value) RecordCallee() Global { return v.m.Value(ValueID(v.Data().Imm[0])).AsFunction() }

func (d *ValueData) setMetadata(md MetadataID) { d.Imm[0] = uint32(md) }

func (d *ValueData) metadata() MetadataID { return MetadataID(d.Imm[0]) }

// upperBits is where an integer says what it has above the 64 bits of lowBits.
func (d *ValueData) upperBits() *uint32 { return &d.Imm[2] }

func (d *ValueData) lowBits() uint64 { return wide(d.Imm[:]) }

// AddScope keeps the name of a sync scope, and returns what an instruction holds for it. The system's scope, whose name is empty, is 0.
func (m *Module) AddScope(name Str) uint32 {
	if name.Len == 0 {
		return 0
	}
	return m.Words.AddAll([]uint32{name.Offset, name.Len})
}

// ScopeName returns the name of an instruction's sync scope.
func (m *Module) ScopeName(scope uint32) string { return m.Text(m.ScopeText(scope)) }

// ScopeText is ScopeName as the module holds it.
func (m *Module) ScopeText(scope uint32) Str {
	words := m.Words.Run(scope, 2)
	return Str{words[0], words[1]}
}
