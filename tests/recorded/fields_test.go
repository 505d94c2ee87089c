package recorded

import (
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/llvet/llvet/generated/enum"
	"github.com/llvet/llvet/generated/view"
	"github.com/llvet/llvet/runtime/ir"
	"github.com/llvet/llvet/runtime/pack"
)

// views holds an empty view of each kind of node that has numbers, flags or enums among its fields.
var views = []any{
	view.DILocation{}, view.GenericDINode{}, view.DISubrangeType{}, view.DIEnumerator{}, view.DIBasicType{}, view.DIFixedPointType{},
	view.DIStringType{}, view.DIDerivedType{}, view.DICompositeType{}, view.DISubroutineType{}, view.DIFile{}, view.DICompileUnit{},
	view.DISubprogram{}, view.DILexicalBlock{}, view.DILexicalBlockFile{}, view.DICommonBlock{}, view.DINamespace{}, view.DIMacro{},
	view.DIMacroFile{}, view.DIModule{}, view.DITemplateTypeParameter{}, view.DITemplateValueParameter{}, view.DIGlobalVariable{},
	view.DILocalVariable{}, view.DILabel{}, view.DIObjCProperty{}, view.DIImportedEntity{},
}

// getters holds, by the name of a kind of node, the methods of its view that give its fields other than metadata.
var getters = findGetters()

// findGetters relies on a view having HasX, and X or else XField, for each field.
func findGetters() map[string][]reflect.Method {
	all := map[string][]reflect.Method{}
	for _, empty := range views {
		t := reflect.TypeOf(empty)
		for method := range t.Methods() {
			name, isField := strings.CutPrefix(method.Name, "Has")
			getter, found := t.MethodByName(name + "Field")
			if !found {
				getter, found = t.MethodByName(name)
			}
			if isField && found && getter.Type.Out(0) != reflect.TypeFor[ir.Metadata]() && !slices.Contains(unlikeFields, t.Name()+"."+name) {
				all[t.Name()] = append(all[t.Name()], getter)
			}
		}
	}
	return all
}

// scalarFields lists the fields that are not metadata, and not zero.
func scalarFields(md ir.Metadata) (fields []string) {
	for _, getter := range getters[md.Kind().String()] {
		node := reflect.New(getter.Type.In(0)).Elem()
		node.Field(0).Set(reflect.ValueOf(md))
		value := getter.Func.Call([]reflect.Value{node})[0]
		if !value.IsZero() {
			fields = append(fields, fmt.Sprint(getter.Name, "=", value))
		}
	}
	return fields
}

// unlikeFields are those that text and bitcode hold in different ways.
var unlikeFields = []string{
	"DISubprogram.IsLocal", "DISubprogram.IsDefinition", "DISubprogram.IsOptimized", "DISubprogram.Virtuality", "DISubprogram.SpFlags",
	"DILabel.CoroSuspendIdx",
}

// subprogramFlags returns the flags of a subprogram, which text may spell as several fields, and 0 for any other node.
func subprogramFlags(md ir.Metadata) enum.DISPFlags {
	node := view.AsDISubprogram(md)
	if !node.Exists() || node.HasSpFlags() {
		return node.SpFlags()
	}
	return enum.DISPFlags(node.Virtuality()) | pack.Pick(node.IsLocal(), enum.DISPFlagLocalToUnit, 0) |
		pack.Pick(node.IsDefinition(), enum.DISPFlagDefinition, 0) | pack.Pick(node.IsOptimized(), enum.DISPFlagOptimized, 0)
}
