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

// pastSource is the position of the first origin that is stored. The lexer may point a little past a very short text.
func (m *Module) pastSource() Pos { return Pos(len(m.Source)) + 64 }

// Origin returns that of a position.
func (m *Module) Origin(at Pos) Origin {
	if at < m.pastSource() {
		return Origin{Offset: at}
	}
	return m.origins[at-m.pastSource()]
}

// Blame returns the position of what a call has made of the thing at another position. With no call that stays as it is.
func (m *Module) Blame(at Pos, caller uintptr) Pos {
	if caller == 0 {
		return at
	}
	m.origins = append(m.origins, Origin{m.Origin(at).Offset, caller})
	return m.pastSource() + Pos(len(m.origins)-1)
}
