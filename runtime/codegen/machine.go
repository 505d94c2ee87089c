// Package codegen tells rules what the code generator of a module's triple can compile, from
// the tables of spec/targets. docs/warnings.md says what it takes the CPU and the features to be.
package codegen

import (
	"cmp"
	"maps"
	"slices"
	"sort"
	"strconv"
	"strings"

	"github.com/llvet/llvet/generated/targets"
	"github.com/llvet/llvet/generated/triple"
	"github.com/llvet/llvet/runtime/ir"
)

// state is what one overlay has worked out. Nothing is, until a rule asks.
type state struct {
	triple string
	// table is nil for a target without one.
	table    *targets.Target
	implied  string
	machines map[setting]*machine
	pool     *machine
	// needs remembers the latest look-ups of instructions.
	needs [256]remembered
}

var states = ir.NewCache[state]()

func stateOf(m *ir.Module) *state {
	s := states.Of(m)
	if s.triple != m.Triple {
		*s = state{triple: m.Triple, machines: map[setting]*machine{}}
		s.table, s.implied = targets.Of(m.Target().Arch)
	}
	return s
}

// Title names the module's target, such as RISC-V, or is "" if there are no tables for it.
func Title(m *ir.Module) string {
	if table := stateOf(m).table; table != nil {
		return table.Title
	}
	return ""
}

// CPU returns the CPU of the function being checked, or "".
func CPU(m *ir.Module) string { return settingOf(m.Function()).cpu }

// Lacks reports whether the function being checked is known to be compiled without a feature.
func Lacks(m *ir.Module, feature string) bool {
	mc := stateOf(m).machine(m)
	return mc != nil && !mc.has[feature]
}

// setting is what a function is compiled with. Its own features go before those of the check.
type setting struct{ cpu, features string }

func settingOf(fn ir.Global) setting {
	own := fn.Attributes().Function()
	return setting{cmp.Or(own.Text("target-cpu"), fn.Module().CPU), own.Text("target-features")}
}

// machine is a CPU with its features.
type machine struct {
	table *targets.Target
	has   map[string]bool
	// extended says that it has a feature which its CPU lacks, and which may make up for a better one.
	extended bool
	// version is the newest version of the assembly language that it or its features name, or 0.
	version int
}

// machine returns that of the function being checked, or nil if it is not known.
func (s *state) machine(m *ir.Module) *machine {
	switch {
	case s.table == nil, slices.ContainsFunc(s.table.Reflection, func(name string) bool { return m.Lookup(name).Exists() }):
		return nil
	case !s.table.Pooled:
		return s.resolve(m, settingOf(m.Function()))
	}
	if s.pool == nil {
		s.pool = s.poolFeatures(m)
	}
	if s.pool.has == nil {
		return nil
	}
	return s.pool
}

// poolFeatures joins the features of all definitions. If one's are not known, the result has none.
func (s *state) poolFeatures(m *ir.Module) *machine {
	pool, joined := &machine{table: s.table, has: map[string]bool{}}, map[*machine]bool{}
	for global := range m.AllGlobals() {
		if global.Kind() != ir.FunctionValue || global.IsDeclaration() {
			continue
		}
		mc := s.resolve(m, settingOf(global))
		if mc == nil {
			return &machine{}
		}
		if !joined[mc] {
			joined[mc] = true
			maps.Copy(pool.has, mc.has)
		}
	}
	return pool
}

func (s *state) resolve(m *ir.Module, own setting) *machine {
	mc, resolved := s.machines[own]
	if !resolved {
		mc = newMachine(s.table, own.cpu, s.implied, m.Features+","+own.features)
		// An overlay's strings do not outlast its body.
		s.machines[setting{strings.Clone(own.cpu), strings.Clone(own.features)}] = mc
	}
	return mc
}

// newMachine returns nil if the tables lack the CPU, or a feature that is turned on.
// FeaturesOf returns those that a CPU names itself, or nil.
func FeaturesOf(arch triple.Arch, cpu string) []string {
	table, _ := targets.Of(arch)
	if table == nil {
		return nil
	}
	words, _ := lookUp(table.CPUs, cpu)
	return slices.Collect(strings.FieldsSeq(words))
}

func newMachine(table *targets.Target, cpu, implied, features string) *machine {
	own, listed := lookUp(table.CPUs, cpu)
	if !listed {
		return nil
	}
	mc := &machine{table: table, has: map[string]bool{}}
	mc.enable(own)
	mc.enable(implied)
	for feature := range strings.FieldsSeq(own) {
		mc.version = max(mc.version, versionOf(table, feature))
	}
	for item := range strings.SplitSeq(features, ",") {
		name, off := strings.CutPrefix(strings.TrimSpace(item), "-")
		name = strings.TrimPrefix(name, "+")
		if off {
			mc.disable(name)
		}
		if off || name == "" {
			continue
		}
		version := versionOf(table, name)
		mc.version = max(mc.version, version)
		if version != 0 || mc.has[name] {
			continue
		}
		_, listed = lookUp(table.Features, name)
		if !listed {
			return nil
		}
		neutral := slices.ContainsFunc(table.Neutral, func(start string) bool { return strings.HasPrefix(name, start) })
		mc.extended = mc.extended || !neutral
		mc.enable(strings.Clone(name))
	}
	return mc
}

// versionOf returns the number of a feature such as ptx78, or 0.
func versionOf(table *targets.Target, feature string) int {
	digits, isVersion := strings.CutPrefix(feature, table.Versions)
	if table.Versions == "" || !isVersion {
		return 0
	}
	version, _ := strconv.Atoi(digits)
	return version
}

// enable turns on features, with spaces between, and all that they imply.
func (mc *machine) enable(features string) {
	for feature := range strings.FieldsSeq(features) {
		if !mc.has[feature] {
			mc.has[feature] = true
			implied, _ := lookUp(mc.table.Features, feature)
			mc.enable(implied)
		}
	}
}

// disable turns off a feature and all that imply it.
func (mc *machine) disable(feature string) {
	if !mc.has[feature] {
		return
	}
	delete(mc.has, feature)
	for other := range mc.has {
		implied, _ := lookUp(mc.table.Features, other)
		if hasWord(implied, feature) {
			mc.disable(other)
		}
	}
}

func hasWord(words, word string) bool {
	for each := range strings.FieldsSeq(words) {
		if each == word {
			return true
		}
	}
	return false
}

// lookUp finds a key in a table of sorted lines, and returns the words after it.
func lookUp(table, key string) (words string, found bool) {
	lineAt := func(i int) (key, words string) {
		line, _, _ := strings.Cut(table[strings.LastIndexByte(table[:i], '\n')+1:], "\n")
		key, words, _ = strings.Cut(line, " ")
		return key, words
	}
	nearest, words := lineAt(sort.Search(len(table), func(i int) bool {
		other, _ := lineAt(i)
		return other >= key
	}))
	if key == "" || nearest != key {
		return "", false
	}
	return words, true
}
