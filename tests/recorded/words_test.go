package recorded

import (
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"testing"

	"gopkg.in/yaml.v3"

	"github.com/llvet/llvet/spec"
)

// wordLists holds the words that the specs list, without their spans and codes.
type wordLists struct {
	// named has "attributes", "flags", "types", and the name of each enum and each form of instruction.
	named map[string][]string
	// fields has the fields of each kind of node, with their kinds.
	fields map[string][]field
}

type field struct{ name, kind string }

func readSpec[T any](t *testing.T, name string) (content T) {
	data, err := spec.Files.ReadFile(name)
	if err != nil {
		t.Fatal(err)
	}
	err = yaml.Unmarshal(data, &content)
	if err != nil {
		t.Fatalf("%s: %v", name, err)
	}
	return content
}

func keysOf(mapping yaml.Node) (keys []string) {
	for pair := range slices.Chunk(mapping.Content, 2) {
		keys = append(keys, pair[0].Value)
	}
	return keys
}

// shorthand returns the value of a key, where the specs let that value stand for the whole mapping.
func shorthand(node *yaml.Node, key string) string {
	for pair := range slices.Chunk(node.Content, 2) {
		if pair[0].Value == key {
			return pair[1].Value
		}
	}
	return node.Value
}

func readWordLists(t *testing.T) wordLists {
	lists := wordLists{named: map[string][]string{}, fields: map[string][]field{}}
	lists.readEnums(t)
	lists.readAttributes(t)
	lists.readInstructions(t)
	lists.readTypes(t)
	lists.readFields(t)
	return lists
}

func (l wordLists) readEnums(t *testing.T) {
	type enum struct {
		Enum   string
		Values yaml.Node
	}
	files, err := fs.Glob(spec.Files, "enums/*.yaml")
	if err != nil {
		t.Fatal(err)
	}
	for _, file := range files {
		for _, e := range readSpec[[]enum](t, file) {
			l.named[e.Enum] = keysOf(e.Values)
		}
	}
}

// readAttributes lists each keyword alone and, if it ever takes one, with an argument.
func (l wordLists) readAttributes(t *testing.T) {
	table := readSpec[struct {
		Forms    map[string]struct{ Sample string }
		Keywords []struct {
			Keyword  string
			Argument yaml.Node
		}
	}](t, "attributes.yaml")
	var words []string
	for _, a := range table.Keywords {
		words = append(words, a.Keyword)
		if form := shorthand(&a.Argument, "form"); form != "" {
			words = append(words, a.Keyword+table.Forms[form].Sample)
		}
	}
	l.named["attributes"] = words
}

func (l wordLists) readInstructions(t *testing.T) {
	table := readSpec[struct {
		Flags yaml.Node
		Forms []struct {
			Form string
			Ops  yaml.Node
		}
	}](t, "instructions.yaml")
	l.named["flags"] = keysOf(table.Flags)
	for _, form := range table.Forms {
		l.named[form.Form] = keysOf(form.Ops)
	}
}

func (l wordLists) readTypes(t *testing.T) {
	for _, kind := range readSpec[struct{ Kinds []struct{ Keyword string } }](t, "types.yaml").Kinds {
		if kind.Keyword != "" {
			l.named["types"] = append(l.named["types"], kind.Keyword)
		}
	}
}

func (l wordLists) readFields(t *testing.T) {
	type node struct {
		Node   string
		Fields yaml.Node
	}
	for _, n := range readSpec[struct{ Nodes []node }](t, "metadata.yaml").Nodes {
		for pair := range slices.Chunk(n.Fields.Content, 2) {
			l.fields[n.Node] = append(l.fields[n.Node], field{pair[0].Value, shorthand(pair[1], "kind")})
		}
	}
}

// expand returns what one alternative of a choice stands for: "each LIST", "fields NODE(...)", or else itself.
func (l wordLists) expand(t *testing.T, alternative string) []string {
	if name, isList := strings.CutPrefix(alternative, "each "); isList {
		if l.named[name] == nil {
			t.Fatalf("the specs have no list %s", name)
		}
		return l.named[name]
	}
	if node, isNode := strings.CutPrefix(alternative, "fields "); isNode {
		return l.varyFields(node)
	}
	return []string{alternative}
}

// varyFields returns a node without each field that it has, and with several values in each that it may have.
func (l wordLists) varyFields(node string) []string {
	kind, rest, _ := strings.Cut(strings.TrimSuffix(node, ")"), "(")
	given, nodes := strings.Split(rest, ", "), []string{node}
	for i, f := range l.fields[strings.TrimPrefix(kind, "!")] {
		others := slices.DeleteFunc(slices.Clone(given), func(text string) bool { return text == "" || strings.HasPrefix(text, f.name+":") })
		if len(others) < len(given) {
			nodes = append(nodes, kind+"("+strings.Join(others, ", ")+")")
		}
		for _, value := range l.fieldValues(f.kind, i) {
			nodes = append(nodes, kind+"("+strings.Join(append(others, f.name+": "+value), ", ")+")")
		}
	}
	return nodes
}

// fieldValues returns values to try in a field. The numbered nodes are those of shared.ll.
func (l wordLists) fieldValues(kind string, index int) []string {
	switch {
	case kind == "md":
		return []string{"null", "!{}", "!1", "!4", "!5"}
	case kind == "list":
		return []string{"{!1, null}"}
	case kind == "string":
		return []string{`"text"`, `""`}
	case kind == "bool":
		return []string{"true", "false"}
	case l.named[kind] != nil:
		return l.named[kind][:1]
	}
	return []string{fmt.Sprint(index%7 + 1), "!DIExpression()"}
}
