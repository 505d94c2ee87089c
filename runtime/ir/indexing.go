package ir

// Descend returns the type that the indices of an extractvalue reach.
func (t Type) Descend(indices []uint32) Type {
	for _, index := range indices {
		if t.IsStruct() {
			t = t.Member(int(index))
		} else {
			t = t.innerIf(t.IsArray() && uint64(index) < t.Len())
		}
	}
	return t
}

// Index returns the type that one index of a getelementptr reaches inside t.
func (t Type) Index(index Value) Type {
	if !t.IsStruct() {
		return t.Element()
	}
	if field := index.Splat(); index.Type().Bits() == 32 && field.IsInt() && !index.Type().IsScalableVector() {
		return t.Member(int(field.Uint()))
	}
	return Type{t.m, 0}
}

// Reach returns the type that all the indices of a getelementptr reach from a pointer to t.
func (t Type) Reach(indices Operands) Type {
	for i := 1; i < indices.Len(); i++ {
		t = t.Index(indices.At(i))
	}
	return t
}

// Address returns the type of a getelementptr into t.
func (t Type) Address(base Type, indices Operands) Type {
	if !base.IsPointers() {
		return Type{t.m, 0}
	}
	result := base
	if base.Scalar().Pointee().Exists() {
		result = base.WithScalar(t.Reach(indices).PointerIn(base.Space()))
	}
	for i := 0; i < indices.Len() && !result.IsVector(); i++ {
		result = indices.At(i).Type().WithScalar(result)
	}
	return result
}
