package ir

// Origin is where something in a module comes from.
//
// A Pos is an index into the module's table of origins. The table starts with an entry for each byte of the
// input, in text or in bitcode, and those need no storing. Each further one is a call in a Go program.
type Origin struct {
	// Offset is the place in the input, or 0 for none. What a call has changed keeps the one that it had.
	Offset Pos
	// Caller is the program counter of the call, as runtime.Callers gives it, or 0.
	Caller uintptr
}

// storedOrigin has the index of its caller, of which a program has few.
type storedOrigin struct {
	offset Pos
	caller uint32
}

// pastSource is the position of the first origin that is stored. The lexer may point a little past a very short text.
func (m *Module) pastSource() Pos { return Pos(len(m.Source)) + 64 }

// Origin returns that of a position.
func (m *Module) Origin(at Pos) Origin {
	if at < m.pastSource() {
		return Origin{Offset: at}
	}
	stored := m.origins[at-m.pastSource()]
	return Origin{stored.offset, m.callers[stored.caller]}
}

// Blame returns the position of what a call has made of the thing at another position. With no call that stays as it is.
func (m *Module) Blame(at Pos, caller uintptr) Pos {
	if caller == 0 {
		return at
	}
	return m.AddOrigin(Origin{m.Origin(at).Offset, caller})
}

// AddOrigin returns a position that comes after all others.
func (m *Module) AddOrigin(origin Origin) Pos {
	if len(m.origins) == cap(m.origins) {
		m.origins = append(make([]storedOrigin, 0, 8*len(m.origins)), m.origins...)
	}
	index, isKnown := m.callerIndices[origin.Caller]
	if !isKnown {
		if m.callerIndices == nil {
			m.callerIndices = map[uintptr]uint32{}
		}
		index = uint32(len(m.callers))
		m.callers, m.callerIndices[origin.Caller] = append(m.callers, origin.Caller), index
	}
	m.origins = append(m.origins, storedOrigin{origin.Offset, index})
	return m.pastSource() + Pos(len(m.origins)-1)
}
