package codegen

import "github.com/llvet/llvet/runtime/ir"

// Rarities says whether a module has made some rare types so far. Rules that look for them are spared a walk of each body.
type Rarities struct {
	// Scalable is for a scalable vector, and Huge for an array of more than MostValues scalars.
	Scalable, Huge bool

	last ir.TypeID
}

// MostValues is how many scalars the code generator can take one value apart into.
const MostValues = 1<<16 - 1

var raritiesCache = ir.NewCache[Rarities]()

// RaritiesOf looks at each type once.
func RaritiesOf(m *ir.Module) *Rarities {
	r := raritiesCache.Of(m)
	for t := range m.TypesAfter(r.last) {
		r.last = t.ID
		r.Scalable = r.Scalable || t.IsScalableVector() && t.Len() > 0
		r.Huge = r.Huge || t.IsArray() && t.Len() > 255 && Scalars(t) > MostValues
	}
	return r
}

// Scalars counts the values that an aggregate is taken apart into. A vector is one.
func Scalars(t ir.Type) uint64 {
	steps := mostSteps
	return pieces(t, &steps, func(ir.Type) uint64 { return 1 })
}

// Registers counts the registers of so many bits that a value takes on a target without vectors.
func Registers(t ir.Type, bits uint64) uint64 {
	steps := mostSteps
	return pieces(t, &steps, func(leaf ir.Type) uint64 {
		return uint64(max(leaf.Lanes(), 1)) * ((leaf.Scalar().SizeInBits() + bits - 1) / bits)
	})
}

// ArgumentRegisters is Registers for all that a call passes.
func ArgumentRegisters(arguments ir.Operands, bits uint64) (count uint64) {
	for _, argument := range arguments.All() {
		count += Registers(argument.Type(), bits)
	}
	return count
}

// ParameterRegisters is Registers for all that a function takes.
func ParameterRegisters(function ir.Type, bits uint64) (count uint64) {
	for _, parameter := range function.Members() {
		count += Registers(parameter, bits)
	}
	return count
}

// These bound the work on a type and the count, which is then too low.
const (
	mostSteps  = 256
	mostPieces = 1 << 31
)

func pieces(t ir.Type, steps *int, ofLeaf func(ir.Type) uint64) (count uint64) {
	*steps--
	switch {
	case *steps < 0 || t.IsVoid():
	case t.IsArray():
		count = min(t.Len(), mostPieces) * pieces(t.Element(), steps, ofLeaf)
	case t.IsStruct():
		for i := 0; i < t.Count() && *steps > 0; i++ {
			count += pieces(t.Member(i), steps, ofLeaf)
		}
	default:
		count = ofLeaf(t)
	}
	return min(count, mostPieces)
}

// ScalableUses returns the first live instruction that makes or takes a scalable vector.
func ScalableUses(m *ir.Module) []ir.Value {
	isScalable := func(v ir.Value) bool { return v.Type().IsScalable() }
	for inst := range Live(m) {
		if isScalable(inst) || inst.Operands().Find(isScalable).Exists() {
			return []ir.Value{inst}
		}
	}
	return nil
}
