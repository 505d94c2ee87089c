package main

import (
	"cmp"
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// record is what the importer reads of a TableGen record.
type record struct {
	Classes []string `json:"!superclasses"`

	// An intrinsic has these,
	LLVMName, TargetPrefix               string
	RetTypes, ParamTypes, IntrProperties []reference
	// a type these,
	VT, ElTy          reference
	Number, AddrSpace int
	Sig               []int
	// and a property these.
	ArgNo, Lower, Upper int
}

type reference struct{ Def string }

func (r *record) is(class string) bool { return slices.Contains(r.Classes, class) }

// dump is the output of llvm-tblgen --dump-json.
type dump struct {
	raw     map[string]json.RawMessage
	records map[string]*record
	// types names the records of all types.
	types []string
	// firstParam is the ArgNo of an intrinsic's first parameter.
	firstParam int
	hasMMX     bool
	fault      error
}

// derived gives the notation for each class of type that refers to an overloaded one.
var derived = map[string]string{
	"LLVMMatchType":                "same(%d)",
	"LLVMExtendedType":             "wider(%d)",
	"LLVMTruncatedType":            "narrower(%d)",
	"LLVMHalfElementsVectorType":   "part(%d,2)",
	"LLVMSubdivide2VectorType":     "split(%d,2)",
	"LLVMSubdivide4VectorType":     "split(%d,4)",
	"LLVMVectorElementType":        "lane(%d)",
	"LLVMVectorOfBitcastsToInt":    "ints(%d)",
	"LLVMPointerTo":                "to(%d)",
	"LLVMPointerToElt":             "tolane(%d)",
	"LLVMAnyPointerToElt":          "tolane(%d)",
	"LLVMVectorOfAnyPointersToElt": "tolanes(%d)",
}

// valueTypes gives the notation for the value types other than integers and vectors.
var valueTypes = map[string]string{
	"f16": "half", "bf16": "bfloat", "f32": "float", "f64": "double", "f80": "x86_fp80", "f128": "fp128", "ppcf128": "ppc_fp128",
	"x86mmx": "x86_mmx", "x86amx": "x86_amx", "token": "token", "MetadataVT": "metadata", "isVoid": "...", "OtherVT": "struct",
	"aarch64svcount": "target(aarch64.svcount)", "externref": "ptr(10,struct)", "funcref": "ptr(20)",
	"Any": "any", "iAny": "any(int)", "fAny": "any(float)", "vAny": "any(vector)", "pAny": "any(pointer,scalar)", "iPTRAny": "any(pointer,scalar)",
	// LLVM's tables leave this type out of a signature.
	"exnref": "",
}

// attributes gives the function attributes that rules ask about, by the property that grants each.
var attributes = map[string]string{"IntrConvergent": "convergent", "IntrNoReturn": "noreturn", "IntrSpeculatable": "speculatable"}

var (
	vectorType  = regexp.MustCompile(`^(nx)?v(\d+)(.+)$`)
	integerType = regexp.MustCompile(`^i\d+$`)
)

// readDump returns the intrinsics of a dump. A release without the type x86_mmx uses a vector for it.
func readDump(data []byte, hasMMX bool) (all []intrinsic, err error) {
	d := &dump{records: map[string]*record{}, hasMMX: hasMMX}
	var instances map[string][]string
	if json.Unmarshal(data, &d.raw) != nil || json.Unmarshal(d.raw["!instanceof"], &instances) != nil {
		return nil, fmt.Errorf("this is not the output of llvm-tblgen --dump-json")
	}
	d.types = instances["LLVMType"]
	if _, countsResult := instances["AttrIndex"]; countsResult {
		d.firstParam = 1
	}
	for _, name := range instances["Intrinsic"] {
		r := d.record(name)
		name = cmp.Or(strings.TrimPrefix(r.LLVMName, "llvm."), strings.ReplaceAll(strings.TrimPrefix(name, "int_"), "_", "."))
		all = append(all, intrinsic{group{cmp.Or(r.TargetPrefix, "generic"), d.signature(r), functionAttributes(r)}, name})
		if d.fault != nil {
			return nil, fmt.Errorf("llvm.%s: %w", name, d.fault)
		}
	}
	return all, nil
}

func (d *dump) record(name string) *record {
	if d.records[name] == nil {
		d.records[name] = &record{}
		d.fault = cmp.Or(d.fault, json.Unmarshal(d.raw[name], d.records[name]))
	}
	return d.records[name]
}

func functionAttributes(r *record) string {
	var words []string
	for _, property := range r.IntrProperties {
		if word := attributes[property.Def]; word != "" {
			words = append(words, word)
		}
	}
	if !slices.Contains(r.IntrProperties, reference{"Throws"}) {
		words = append(words, "nounwind")
	}
	slices.Sort(words)
	return strings.Join(slices.Compact(words), " ")
}

func (d *dump) signature(r *record) string {
	var results []string
	for _, result := range r.RetTypes {
		results = append(results, d.pattern(result))
	}
	types := []string{"struct(" + strings.Join(results, ",") + ")"}
	if len(results) == 0 {
		types[0] = "void"
	} else if len(results) == 1 {
		types[0] = results[0]
	}
	for i, param := range r.ParamTypes {
		types = append(types, d.immediate(r, d.firstParam+i, d.pattern(param)))
	}
	if types = slices.DeleteFunc(types, func(t string) bool { return t == "" }); len(types) == 0 {
		return "void <-"
	}
	return strings.Join(slices.Insert(types, 1, "<-"), " ")
}

// immediate wraps the pattern of a parameter that takes only constants.
func (d *dump) immediate(r *record, argNo int, pattern string) string {
	isImmediate, bounds := false, ""
	for _, name := range r.IntrProperties {
		if property := d.record(name.Def); property.ArgNo == argNo {
			isImmediate = isImmediate || property.is("ImmArg")
			if property.is("Range") {
				bounds = fmt.Sprintf(",%d,%d", property.Lower, property.Upper-1)
			}
		}
	}
	if !isImmediate {
		return pattern
	}
	return "immarg(" + pattern + bounds + ")"
}

func (d *dump) pattern(name reference) string {
	t := d.record(name.Def)
	switch {
	case t.is("LLVMScalarOrSameVectorWidth") && len(t.Sig) > 0:
		return fmt.Sprintf("lanes(%d,%s)", t.Number, d.encoded(t.Sig[2:]))
	case t.is("LLVMScalarOrSameVectorWidth"), t.is("LLVMVectorSameWidth"):
		return fmt.Sprintf("lanes(%d,%s)", t.Number, d.valueType(t.ElTy.Def))
	case t.is("LLVMOneNthElementsVectorType") && len(t.Sig) > 0:
		return fmt.Sprintf("part(%d,%d)", t.Number, t.Sig[len(t.Sig)-1])
	case t.is("LLVMMatchType"):
		class := t.Classes[len(t.Classes)-1]
		if derived[class] == "" {
			d.fault = fmt.Errorf("the importer does not know the class of type %s", class)
		}
		return fmt.Sprintf(derived[class], t.Number)
	case t.VT.Def == "iPTR":
		return d.pointer(t)
	}
	return d.valueType(t.VT.Def)
}

// encoded returns the type that LLVM's own tables encode in that way.
func (d *dump) encoded(sig []int) string {
	for _, name := range d.types {
		if t := d.record(name); slices.Equal(t.Sig, sig) {
			return d.pattern(reference{name})
		}
	}
	d.fault = fmt.Errorf("no type is encoded as %v", sig)
	return ""
}

func (d *dump) pointer(t *record) string {
	space, pointee := t.AddrSpace, "i8"
	if len(t.Sig) == 2 {
		space = t.Sig[1]
	}
	if t.ElTy.Def != "" {
		pointee = d.pattern(t.ElTy)
	}
	switch {
	case pointee != "i8":
		return fmt.Sprintf("ptr(%d,%s)", space, pointee)
	case space != 0:
		return fmt.Sprintf("ptr(%d)", space)
	}
	return "ptr"
}

func (d *dump) valueType(name string) string {
	if name == "x86mmx" && !d.hasMMX {
		name = "v1i64"
	}
	if pattern, known := valueTypes[name]; known {
		return pattern
	}
	if parts := vectorType.FindStringSubmatch(name); parts != nil {
		return fmt.Sprintf("%svec(%s,%s)", parts[1], parts[2], d.valueType(parts[3]))
	}
	if !integerType.MatchString(name) {
		d.fault = fmt.Errorf("the importer does not know the value type %q", name)
	}
	return name
}
