package making

import (
	"math"
	"slices"

	"github.com/llvet/llvet/generated/attr"
	"github.com/llvet/llvet/generated/enum"
	"github.com/llvet/llvet/generated/rule"
	"github.com/llvet/llvet/runtime/ir"
	"github.com/llvet/llvet/runtime/module"
)

// Attribute is one of package generated/attrs. It takes the place of any with its keyword or key.
type Attribute interface{ data(*Core) ir.AttrData }

// Keyword is an attribute without an argument.
type Keyword attr.Kind

func (k Keyword) data(*Core) ir.AttrData { return ir.AttrData{Kind: attr.Kind(k)} }

type argued func(*Core) ir.AttrData

func (a argued) data(c *Core) ir.AttrData { return a(c) }

type removal struct{ Attribute }

// Not returns what takes away the attribute with another's keyword or key, whatever its argument.
func Not(a Attribute) Attribute {
	if a == nil {
		return nil
	}
	return removal{a}
}

// withAttributes returns a list in which one place has some more.
func (c *Core) withAttributes(list ir.AttrList, place int, added []Attribute) ir.AttrListID {
	m, sets := c.M, slices.Clone(list.Sets())
	sets = append(sets, make([]uint32, max(place+1-len(sets), 0))...)
	all := slices.Clone(m.AttrSet(ir.AttrSetID(sets[place])).All())
	for _, a := range added {
		if a == nil {
			c.Fault(rule.Syntax, "an attribute is missing")
			continue
		}
		own := a.data(c)
		own.At = c.At
		all = slices.DeleteFunc(all, func(old ir.AttrData) bool {
			return old.Kind == own.Kind && (own.Kind != attr.String || m.Text(old.Key) == m.Text(own.Key))
		})
		if _, isRemoved := a.(removal); !isRemoved {
			all = append(all, own)
		}
	}
	sets[place] = uint32(m.EndAttrSet(m.Attrs.AddAll(all)))
	return m.AddAttrList(sets)
}

// StringAttribute makes "key"="value".
func StringAttribute(key, value string) Attribute {
	return argued(func(c *Core) ir.AttrData {
		return ir.AttrData{Kind: attr.String, Key: c.Text(key), Value: c.Text(value)}
	})
}

// The functions below make the forms of spec/attributes.yaml.

func numbered(kind attr.Kind, number uint64) Attribute {
	return argued(func(*Core) ir.AttrData { return ir.AttrData{Kind: kind, Int: number} })
}

// TypeAttribute takes the zero Type in the releases that have the keyword without one.
func TypeAttribute(kind attr.Kind, t module.Type) Attribute {
	return argued(func(c *Core) ir.AttrData {
		if !t.Exists() {
			return ir.AttrData{Kind: kind}
		}
		return ir.AttrData{Kind: kind, Type: c.Type(t).ID}
	})
}

// AlignmentAttribute takes bytes.
func AlignmentAttribute(kind attr.Kind, bytes uint64) Attribute { return numbered(kind, bytes) }

// StackAlignmentAttribute takes bytes.
func StackAlignmentAttribute(kind attr.Kind, bytes uint64) Attribute { return numbered(kind, bytes) }

// BytesAttribute takes 0 for a count that is left out.
func BytesAttribute(kind attr.Kind, bytes uint64) Attribute { return numbered(kind, bytes) }

// AllocSizeAttribute takes the indices of two parameters, of which the second may be -1 for none.
func AllocSizeAttribute(kind attr.Kind, size, count int) Attribute {
	return numbered(kind, uint64(size)<<32|uint64(count)&math.MaxUint32)
}

// AllocKindAttribute takes kinds joined with |.
func AllocKindAttribute(kind attr.Kind, does enum.AllocKind) Attribute {
	return numbered(kind, uint64(does))
}

// VscaleRangeAttribute takes 0 for no upper bound.
func VscaleRangeAttribute(kind attr.Kind, least, most uint32) Attribute {
	return numbered(kind, uint64(least)<<32|uint64(most))
}

// UnwindTableAttribute takes 0 for the keyword alone.
func UnwindTableAttribute(kind attr.Kind, table enum.UnwindTable) Attribute {
	return numbered(kind, uint64(table))
}

// Access says what a function does to one kind of memory.
type Access struct {
	To  enum.Location
	How enum.Access
}

// MemoryAttribute takes the access to all memory that the exceptions do not name.
func MemoryAttribute(kind attr.Kind, usual enum.Access, exceptions []Access) Attribute {
	effects := ir.WithAccess(0, ir.AllMemory, usual)
	for _, access := range exceptions {
		effects = ir.WithAccess(effects, access.To, access.How)
	}
	return numbered(kind, effects)
}

// CapturesAttribute takes the parts of a pointer that are captured, and those that are through the result.
func CapturesAttribute(kind attr.Kind, captured, returned enum.Capture) Attribute {
	return numbered(kind, uint64(captured<<4|returned))
}

// FloatClassesAttribute takes classes joined with |.
func FloatClassesAttribute(kind attr.Kind, classes enum.FloatClass) Attribute {
	return numbered(kind, uint64(classes))
}

// Denormals says what becomes of the denormal numbers that an operation gives, and of those that it is given.
type Denormals struct{ Output, Input enum.Denormal }

// DenormalModesAttribute takes the modes of all types but float, and those of float.
func DenormalModesAttribute(kind attr.Kind, usual, float Denormals) Attribute {
	return numbered(kind, uint64(usual.Output|usual.Input<<2|float.Output<<4|float.Input<<6))
}

// RangeAttribute takes two integer constants.
func RangeAttribute(kind attr.Kind, lower, upper Operand) Attribute {
	return argued(func(c *Core) ir.AttrData {
		from, to := c.Needed(lower), c.Needed(upper)
		if !from.IsInt() || !to.IsInt() || from.Type() != to.Type() {
			c.Fault(rule.AttributeArgument, "`%v` takes two integer constants of one type", kind)
			return ir.AttrData{Kind: kind}
		}
		a := ir.AttrData{Kind: kind, Type: from.Type().ID}
		c.M.SetBounds(&a, from.Big(), to.Big())
		return a
	})
}

// ByteRangesAttribute takes the start and the end of each range.
func ByteRangesAttribute(kind attr.Kind, bounds []int64) Attribute {
	return argued(func(c *Core) ir.AttrData {
		if len(bounds)%2 != 0 {
			c.Fault(rule.AttributeArgument, "`%v` takes a start and an end for each range", kind)
		}
		a := ir.AttrData{Kind: kind}
		c.M.SetRanges(&a, bounds[:len(bounds)&^1])
		return a
	})
}
