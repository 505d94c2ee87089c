package build

import (
	"math/big"

	"github.com/llvet/llvet/generated/view"
	"github.com/llvet/llvet/runtime/ir"
)

// A few bytes can ask for a large vector, so folding part by part stops at mostParts,
// and once a body or the module level holds mostValues.
const (
	mostParts  = 64
	mostValues = 1 << 20
)

// part returns a part of a constant struct, array or vector.
func (f *folder) part(whole ir.Value, index uint64) ir.Value {
	t := whole.Type()
	switch {
	case index >= PartCount(t) || whole.Kind() == ir.StringValue && t.Len() > mostParts:
		return f.none()
	case whole.Kind() == ir.StringValue:
		return f.integer(t.Element(), big.NewInt(int64(whole.Text()[index])))
	case whole.Kind() == ir.ZeroValue:
		return Zero(PartType(t, int(index)), f.at)
	}
	return whole.Element(int(index))
}

// assemble makes a struct, an array or a vector of what a function gives for each part.
func (f *folder) assemble(t ir.Type, partAt func(index uint64) ir.Value) ir.Value {
	if PartCount(t) > mostParts || t.IsScalableVector() || len(f.m.Values.Own())+len(f.m.Uses.Own()) > mostValues {
		return f.none()
	}
	parts := make([]ir.Use, PartCount(t))
	for i := range parts {
		part := partAt(uint64(i))
		if !part.Exists() || part.Type() != PartType(t, i) {
			return f.none()
		}
		parts[i].Value = part.ID
	}
	return f.m.Value(f.m.AddAggregate(t.ID, f.at, parts))
}

// byLane folds an operation on scalars, or on each lane of vectors.
func (f *folder) byLane(t ir.Type, a, b ir.Value, scalar func(t ir.Type, a, b ir.Value) ir.Value) ir.Value {
	if !t.IsVector() {
		return scalar(t, a, b)
	}
	if a.IsNull() && (b.IsNull() || !b.Exists()) {
		if lane := scalar(t.Lane(), f.part(a, 0), f.part(b, 0)); lane.Type() == t.Lane() {
			return Splat(t, f.at, ir.Use{Value: lane.ID})
		}
	}
	return f.assemble(t, func(i uint64) ir.Value {
		left, right := f.part(a, i), f.part(b, i)
		if !left.Exists() || right.Exists() != b.Exists() {
			return f.none()
		}
		return scalar(t.Lane(), left, right)
	})
}

// replace returns a constant with another part at an index.
func (f *folder) replace(whole ir.Value, index uint64, part ir.Value) ir.Value {
	if index >= PartCount(whole.Type()) {
		return f.none()
	}
	return f.assemble(whole.Type(), func(i uint64) ir.Value {
		if i == index {
			return part
		}
		return f.part(whole, i)
	})
}

func (f *folder) descend(whole ir.Value, indices []uint32) ir.Value {
	for _, index := range indices {
		whole = f.part(whole, uint64(index))
	}
	return whole
}

func (f *folder) insert(whole ir.Value, indices []uint32, part ir.Value) ir.Value {
	if len(indices) > mostParts {
		return f.none()
	}
	for depth := len(indices) - 1; depth >= 0; depth-- {
		part = f.replace(f.descend(whole, indices[:depth]), uint64(indices[depth]), part)
	}
	return part
}

func (f *folder) shuffle(shuffle view.ShuffleVector) ir.Value {
	lanes := shuffle.Left().Type().Len()
	if shuffle.Mask().IsUndef() {
		return f.none()
	}
	return f.assemble(shuffle.Type(), func(i uint64) ir.Value {
		switch from := f.part(shuffle.Mask(), i); {
		case from.IsUndef():
			return Plain(ir.UndefValue, shuffle.Type().Lane(), f.at)
		case !from.IsInt():
			return f.none()
		case from.Uint() < lanes:
			return f.part(shuffle.Left(), from.Uint())
		default:
			return f.part(shuffle.Right(), from.Uint()-lanes)
		}
	})
}
