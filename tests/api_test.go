package tests

import (
	"bytes"
	"flag"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/llvet/llvet/generated/packs"
	"github.com/llvet/llvet/runtime/cli"
)

const apiFile = "testdata/api.txt"

// ownPackages serve llvet's own tools, and are not promised to other programs.
var ownPackages = []string{
	"generated/headers", "generated/writers", "generated/wellformed", "generated/fallbacks", "generated/fixes", "generated/folding", "generated/glossary", "generated/packs/link",
	"runtime/build", "runtime/container", "runtime/fallback", "runtime/handle", "runtime/input", "runtime/language", "runtime/source",
	"runtime/printer", "runtime/symbols",
}

var recordAPI = flag.Bool("record-api", false, "add what is new to "+apiFile)

// TestAPIOnlyGrows holds the exported names, JSON fields, commands, flags and rule ids to the list of those released.
func TestAPIOnlyGrows(t *testing.T) {
	content, err := os.ReadFile(apiFile)
	if err != nil {
		t.Fatal(err)
	}
	promised := strings.FieldsFunc(string(content), func(r rune) bool { return r == '\n' || r == '\r' })
	present := slices.Concat(exportedNames(t), commandLine(t), ruleIDs())
	slices.Sort(present)
	for _, line := range promised {
		if _, found := slices.BinarySearch(present, line); !found {
			t.Errorf("gone or changed: %s", line)
		}
	}
	all := slices.Compact(slices.Sorted(slices.Values(append(present, promised...))))
	if *recordAPI {
		err = os.WriteFile(apiFile, []byte(strings.Join(all, "\n")+"\n"), 0o666)
	}
	if err != nil {
		t.Error(err)
	}
}

func ruleIDs() (lines []string) {
	for _, p := range packs.Builtin() {
		lines = append(lines, "pack "+p.Name)
		for _, rule := range p.Rules {
			lines = append(lines, "rule "+rule.ID)
		}
	}
	return lines
}

func commandLine(t *testing.T) (lines []string) {
	listed := func(pattern string, args ...string) (names []string) {
		var help bytes.Buffer
		cli.Run(t.Context(), append(args, "--help"), nil, &help, &help)
		for _, match := range regexp.MustCompile(pattern).FindAllStringSubmatch(help.String(), -1) {
			names = append(names, match[1])
		}
		return names
	}
	for _, command := range append(listed(`(?m)^  ([a-z]+)  +[A-Z]`), "") {
		for _, name := range listed(`(?m)^ +(?:-\w, )?(--[a-zA-Z-]+)`, strings.Fields(command)...) {
			lines = append(lines, strings.Join(strings.Fields("llvet "+command+" "+name), " "))
		}
	}
	return lines
}

func exportedNames(t *testing.T) (lines []string) {
	for _, words := range goList(t, "-f", `{{.ImportPath}} {{join .GoFiles " "}}`, "./generated/...", "./runtime/...", "./spec") {
		pkg := strings.TrimPrefix(words[0], modulePath)
		if strings.Contains(pkg, "/internal") || slices.Contains(ownPackages, pkg) {
			continue
		}
		for _, name := range words[1:] {
			file, err := parser.ParseFile(token.NewFileSet(), filepath.Join("..", pkg, name), nil, parser.SkipObjectResolution)
			if err != nil {
				t.Fatal(err)
			}
			ast.FileExports(file)
			for _, declared := range declarations(file) {
				lines = append(lines, pkg+" "+declared)
			}
		}
	}
	return lines
}

func declarations(file *ast.File) (lines []string) {
	ast.Inspect(file, func(node ast.Node) bool {
		switch node := node.(type) {
		case *ast.FuncDecl:
			name := node.Name.Name
			if node.Recv != nil {
				name = strings.TrimPrefix(types.ExprString(node.Recv.List[0].Type), "*") + "." + name
			}
			if ast.IsExported(name) {
				lines = append(lines, name+signature(node.Type))
			}
		case *ast.ValueSpec:
			for _, name := range node.Names {
				lines = append(lines, name.Name)
			}
		case *ast.TypeSpec:
			lines = append(lines, typeMembers(node)...)
		default:
			return true
		}
		return false
	})
	return lines
}

func typeMembers(spec *ast.TypeSpec) []string {
	structure, isStruct := spec.Type.(*ast.StructType)
	if !isStruct {
		return []string{spec.Name.Name + " " + types.ExprString(spec.Type)}
	}
	lines := []string{spec.Name.Name + " struct"}
	for _, field := range structure.Fields.List {
		form := types.ExprString(field.Type)
		if field.Tag != nil {
			form += " " + field.Tag.Value
		}
		if field.Names == nil {
			lines = append(lines, spec.Name.Name+" embeds "+form)
		}
		for _, name := range field.Names {
			lines = append(lines, spec.Name.Name+"."+name.Name+" "+form)
		}
	}
	return lines
}

// signature spells a function's type without the names of its parameters.
func signature(function *ast.FuncType) string {
	list := func(fields *ast.FieldList) string {
		var parts []string
		for i := 0; fields != nil && i < len(fields.List); i++ {
			parts = append(parts, slices.Repeat([]string{types.ExprString(fields.List[i].Type)}, max(len(fields.List[i].Names), 1))...)
		}
		return strings.Join(parts, ", ")
	}
	return strings.TrimSpace("(" + list(function.Params) + ") " + list(function.Results))
}
