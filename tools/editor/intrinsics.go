package editor

import (
	"fmt"
	"strings"

	"github.com/llvet/llvet/generated/intrinsic"
	"github.com/llvet/llvet/generated/release"
	"github.com/llvet/llvet/runtime/diag"
)

const intrinsicPrefix = "llvm."

// describeIntrinsic gives the signature of the intrinsic that a name stands for, as comments, or nil.
func (f *File) describeIntrinsic(name string) []string {
	rest, reserved := strings.CutPrefix(name, intrinsicPrefix)
	for end := len(rest); reserved && end > 0; end = strings.LastIndexByte(rest[:end], '.') {
		var own intrinsic.Entry
		var releases release.Set
		for entry := range intrinsic.Current(rest[:end]) {
			if entry.Name != rest[:end] {
				break
			}
			releases |= entry.Releases
			if !f.m.Release.In(own.Releases) {
				own = entry
			}
		}
		if releases == 0 || end < len(rest) && !own.Signature.Overloaded() {
			continue
		}
		lines := []string{"; an intrinsic of LLVM " + diag.Releases(releases)}
		for _, line := range signature(own, f.m.Release) {
			lines = append(lines, "; "+line)
		}
		return lines
	}
	return nil
}

// signature writes an intrinsic's, and then a line for each of its overloaded types.
func signature(entry intrinsic.Entry, r release.Release) []string {
	w := signatureWriter{typedPointers: r.In(release.TypedPointers)}
	types := w.list(entry.Signature.Types())
	if types == nil {
		return []string{"@" + intrinsicPrefix + entry.Name}
	}
	first := fmt.Sprintf("%s @%s%s(%s)", types[0], intrinsicPrefix, entry.Name, strings.Join(types[1:], ", "))
	return append([]string{first}, w.overloads...)
}

type signatureWriter struct {
	typedPointers bool
	overloads     []string
}

func (w *signatureWriter) list(patterns intrinsic.List) (types []string) {
	for i := range patterns.Len() {
		p := patterns.At(i)
		text := w.pattern(p)
		if p.Immediate {
			text += " immarg"
		}
		types = append(types, text)
	}
	return types
}

func (w *signatureWriter) pattern(p intrinsic.Pattern) string {
	parts, ref := strings.Join(w.list(p.Parts), ", "), fmt.Sprint("T", p.Ref+1)
	switch p.Form {
	case intrinsic.Primitive:
		return p.Kind.String()
	case intrinsic.Integer:
		return fmt.Sprint("i", p.Number)
	case intrinsic.Vector:
		return fmt.Sprintf("<%d x %s>", p.Number, parts)
	case intrinsic.ScalableVector:
		return fmt.Sprintf("<vscale x %d x %s>", p.Number, parts)
	case intrinsic.Pointer:
		return w.pointer(parts, p.Number)
	case intrinsic.Struct:
		return "{ " + parts + " }"
	case intrinsic.Target:
		return fmt.Sprintf("target(%q)", p.Name)
	case intrinsic.Variadic:
		return "..."
	case intrinsic.Any:
		name := fmt.Sprint("T", len(w.overloads)+1)
		w.overloads = append(w.overloads, name+" is "+describeClass(p.Class))
		return name
	case intrinsic.Wider:
		return "(" + ref + " twice as wide)"
	case intrinsic.Narrower:
		return "(" + ref + " half as wide)"
	case intrinsic.Part:
		return fmt.Sprintf("(1/%d of %s)", p.Number, ref)
	case intrinsic.Split:
		return fmt.Sprintf("(%s with each lane cut in %d)", ref, p.Number)
	case intrinsic.Lanes:
		return "(" + parts + " for each lane of " + ref + ")"
	case intrinsic.Lane:
		return "(a lane of " + ref + ")"
	case intrinsic.Ints:
		return "(" + ref + " as integers)"
	case intrinsic.To:
		return "(a pointer to " + ref + ")"
	case intrinsic.ToLane:
		return "(a pointer to a lane of " + ref + ")"
	case intrinsic.ToLanes:
		return "(pointers to the lanes of " + ref + ")"
	}
	return ref
}

func (w *signatureWriter) pointer(pointee string, space uint32) string {
	suffix := ""
	if space != 0 {
		suffix = fmt.Sprintf(" addrspace(%d)", space)
	}
	switch {
	case !w.typedPointers:
		return "ptr" + suffix
	case pointee == "":
		pointee = "i8"
	}
	return pointee + suffix + "*"
}

func describeClass(class intrinsic.Class) string {
	scalar := "type"
	switch {
	case class&intrinsic.IsInt != 0:
		scalar = "integer type"
	case class&intrinsic.IsFloat != 0:
		scalar = "floating-point type"
	case class&intrinsic.IsPointer != 0:
		scalar = "pointer type"
	}
	switch {
	case class&intrinsic.IsVector != 0:
		return "a vector of any " + scalar
	case class&intrinsic.IsScalar != 0:
		return "any scalar " + scalar
	case class == 0:
		return "any type"
	}
	return "any " + scalar + ", or a vector of one"
}
