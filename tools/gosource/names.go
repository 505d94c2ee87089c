package gosource

import (
	"go/doc"
	"go/token"
	"strconv"
	"strings"

	"github.com/llvet/llvet/generated/gonames"
)

// variable is one of the program's.
type variable struct {
	name   string
	isUsed bool
	// isIdle says that its statement does nothing but declare it.
	isIdle bool
}

func (v *variable) use() string {
	v.isUsed = true
	return v.name
}

// names hands out identifiers. Those of one function's block differ from those outside it, wherever these are declared.
type names struct {
	// outer holds those outside the blocks, inner those of the present block, and former those of all blocks.
	outer, inner, former map[string]bool
	// lastOuter and lastInner hold the last number that has been put behind each stem.
	lastOuter, lastInner map[string]int
}

func newNames() names {
	n := names{outer: map[string]bool{}, former: map[string]bool{}, lastOuter: map[string]int{}}
	for name := range strings.FieldsSeq("b m err log os big bigInt main attrs builder di enum module op release") {
		n.outer[name] = true
	}
	return n
}

func (n *names) startBlock() { n.inner, n.lastInner = map[string]bool{}, map[string]int{} }

func (n *names) newOuter(stem string) *variable {
	name := free(stem, n.lastOuter, n.outer, n.former)
	n.outer[name] = true
	return &variable{name: name}
}

func (n *names) newInner(stem string) *variable {
	name := free(stem, n.lastInner, n.outer, n.inner)
	n.inner[name], n.former[name] = true, true
	return &variable{name: name}
}

// free returns a stem, with a number behind it if Go or one of two sets has it.
func free(stem string, last map[string]int, taken, alsoTaken map[string]bool) string {
	name := stem
	for taken[name] || alsoTaken[name] || token.IsKeyword(name) || doc.IsPredeclared(name) {
		last[stem] = max(last[stem], 1) + 1
		name = stem + strconv.Itoa(last[stem])
		if isDigit(rune(stem[len(stem)-1])) {
			name = stem + "_" + strconv.Itoa(last[stem])
		}
	}
	return name
}

func isDigit(r rune) bool { return r >= '0' && r <= '9' }

// longestStem is how much of a name of the IR an identifier keeps.
const longestStem = 40

// stemOf makes an identifier of a name of the IR, such as forBody of for.body. One that would start with no letter gets a prefix.
func stemOf(name, prefix string) string {
	words := strings.FieldsFunc(name, func(r rune) bool { return !isDigit(r) && (r|0x20 < 'a' || r|0x20 > 'z') })
	stem := ""
	for i := 0; i < len(words) && len(stem) < longestStem; i++ {
		stem += strings.ToUpper(words[i][:1]) + words[i][1:]
	}
	if stem == "" || isDigit(rune(stem[0])) {
		stem = prefix + stem
	}
	return strings.ToLower(stem[:1]) + stem[1:min(len(stem), longestStem)]
}

// enum writes a value of one: by its name, as flags joined with |, or as a number.
func (w *writer) enum(name string, code uint32) string {
	values := gonames.Enum(name)
	for _, value := range values {
		if value.Code == code {
			return w.from("generated", "enum", value.Name)
		}
	}
	if parts, rest := flagsOf(values, code); rest == 0 && code != 0 && areFlags(values) {
		return w.joined("enum", parts)
	}
	return call(w.from("generated", "enum", name), strconv.FormatUint(uint64(code), 10))
}

// areFlags reports whether the values of an enum are more like bits than like a count.
func areFlags(values []gonames.Constant) bool {
	bits := 0
	for _, value := range values {
		if value.Code&(value.Code-1) == 0 {
			bits++
		}
	}
	return 2*bits > len(values)
}

// flagsOf returns the names that make up a set of bits, the widest first, and the bits that have none.
func flagsOf(values []gonames.Constant, set uint32) (parts []string, rest uint32) {
	for {
		var widest gonames.Constant
		for _, value := range values {
			if value.Code&^set == 0 && value.Code&widest.Code == widest.Code && value.Code > widest.Code {
				widest = value
			}
		}
		if widest.Code == 0 {
			return parts, set
		}
		parts, set = append(parts, widest.Name), set&^widest.Code
	}
}

func (w *writer) joined(pkg string, names []string) string {
	for i, name := range names {
		names[i] = w.from("generated", pkg, name)
	}
	return strings.Join(names, "|")
}
