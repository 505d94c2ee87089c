package analysis

import (
	"math/bits"
	"regexp"
	"strconv"
	"strings"
	"sync"

	"github.com/llvet/llvet/generated/release"
	"github.com/llvet/llvet/runtime/ir"
)

const variantParam = `(v|u|[lRLU]s\d+|[lRLU]n?\d*)(?:a(\d+))?`

var (
	variantName = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`(?s)^_ZGV(_LLVM_|.)[MN](x|0*[1-9]\d*)((?:` + variantParam + `)+)_[^(]+(\(.+\))?$`)
	})
	variantParams = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(variantParam) })
)

// VectorVariantFault says why a name is not that of a vector variant of a function with that signature, or gives "".
func VectorVariantFault(name string, signature ir.Type) string {
	parts := variantName().FindStringSubmatch(name)
	if parts == nil {
		return "it is not _ZGV, an instruction set, M or N, a length, the parameters, _ and a name"
	}
	set, scalable, params := parts[1], parts[2] == "x", variantParams().FindAllStringSubmatch(parts[3], -1)
	switch {
	case set == "_LLVM_" && parts[len(parts)-1] == "":
		return "with _LLVM_ it must end in the vector function's name, in brackets"
	case len(params) != signature.Count():
		return "it does not have one letter for each parameter"
	case scalable && set != "s" && (set != "r" || !signature.Module().Has(release.RiscvVectorVariants)):
		return "its instruction set has no scalable vectors"
	}
	var lanes []ir.Type
	for i, param := range params {
		if align, _ := strconv.ParseUint(param[2], 10, 64); param[2] != "" && bits.OnesCount64(align) != 1 {
			return "an alignment in it is not a power of two"
		}
		if strings.HasPrefix(param[1], "v") {
			lanes = append(lanes, signature.Member(i))
		}
	}
	if scalable && !setsLength(lanes, signature.Result()) {
		return "the function's types do not give the length of a scalable vector"
	}
	return ""
}

// setsLength reports whether there is a vector among the parameters and the result, and each has lanes of 8 to 64 bits.
func setsLength(lanes []ir.Type, result ir.Type) bool {
	if result.IsStruct() && !result.IsIdentified() && !result.IsPacked() && result.Module().Has(release.StructVectorVariants) {
		for _, member := range result.Members() {
			lanes = append(lanes, member)
		}
	} else if !result.IsVoid() {
		lanes = append(lanes, result)
	}
	for _, t := range lanes {
		if width := t.Bits(); !t.IsPointer() && !((t.IsInt() || t.IsFloat()) && width >= 8 && width <= 64 && width&(width-1) == 0) {
			return false
		}
	}
	return lanes != nil
}
