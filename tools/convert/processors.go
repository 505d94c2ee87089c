package convert

import (
	"slices"
	"strings"

	"github.com/llvet/llvet/generated/fallbacks"
	"github.com/llvet/llvet/runtime/codegen"
	"github.com/llvet/llvet/runtime/fallback"
	"github.com/llvet/llvet/runtime/ir"
)

// The attributes that say what a function is compiled for.
const (
	cpuKey      = "target-cpu"
	tuningKey   = "tune-cpu"
	featuresKey = "target-features"
)

// convertProcessor converts the CPU and the features of a function.
func (c *converter) convertProcessor(fn ir.Global) {
	set := fn.Attributes().Function()
	written := set.Text(featuresKey)
	features := c.convertFeatures(written, fn.Pos())
	if entry, _ := c.lackedCPU(set.Text(tuningKey)); entry != nil {
		c.drop("attribute", ir.Quote(tuningKey))
		c.editAttributes(fn.Value, func(list []ir.AttrData) []ir.AttrData { return c.withoutString(list, tuningKey) })
	}
	if entry, cpu := c.lackedCPU(set.Text(cpuKey)); entry != nil {
		var own []string
		for _, feature := range codegen.FeaturesOf(c.targets[0].Arch, cpu.Word) {
			own = append(own, "+"+feature)
		}
		if entry.Base == "" || own == nil {
			c.lacks(fn.Pos(), "the CPU "+ir.Quote(cpu.Word), cpu.Releases)
		}
		c.drop("tuning for", ir.Quote(cpu.Word))
		c.setString(fn.Value, cpuKey, entry.Base)
		features = append(own, features...)
	}
	if text := strings.Join(features, ","); text != written {
		c.setString(fn.Value, featuresKey, text)
	}
}

// lackedCPU returns nil unless a CPU is one that only the module's own release knows.
func (c *converter) lackedCPU(name string) (*fallback.Processors, fallback.Spanned) {
	for i, entry := range fallbacks.Processors {
		place := slices.IndexFunc(entry.Known, func(cpu fallback.Spanned) bool { return cpu.Word == name })
		if place >= 0 && c.loses(entry.Known[place].Releases) && c.mayBeFor(entry.On) {
			return &fallbacks.Processors[i], entry.Known[place]
		}
	}
	return nil, fallback.Spanned{}
}

func (c *converter) convertFeatures(list string, at ir.Pos) (converted []string) {
	for _, item := range splitFeatures(list) {
		name, isOn := strings.CutPrefix(item, "+")
		if !isOn {
			converted = append(converted, item)
		} else if name = c.convertKey(key{featureKeys, name, ""}, at); name != "" {
			converted = append(converted, "+"+name)
		}
	}
	return converted
}

// convertModes goes between the attributes that say whether denormal numbers are kept, and the features that did.
func (c *converter) convertModes() {
	for _, mode := range fallbacks.Modes {
		if c.from.In(mode.Releases) == c.to.In(mode.Releases) || !c.mayBeFor(mode.On) {
			continue
		}
		features := splitFeatures(c.function.Attributes().Function().Text(featuresKey))
		if c.to.In(mode.Releases) {
			features = append(features, c.signOfMode(mode)+mode.Features[0])
		} else {
			features = c.restateMode(mode, features)
		}
		c.setString(c.function.Value, featuresKey, strings.Join(features, ","))
	}
}

func (c *converter) signOfMode(mode fallback.Mode) string {
	list := c.splitDenormals(slices.Clone(c.function.Attributes().Function().All()))
	for _, name := range mode.Keys {
		place := slices.IndexFunc(list, func(a ir.AttrData) bool { return c.attributeKey(a).name == name })
		switch {
		case place < 0:
		case strings.HasPrefix(mode.Flushed, c.attributeKey(list[place]).value):
			return "-"
		default:
			return "+"
		}
	}
	return "+"
}

// restateMode gives the function the attribute for what its features say, and returns the other features.
func (c *converter) restateMode(mode fallback.Mode, features []string) []string {
	keeps := mode.Default
	features = slices.DeleteFunc(features, func(item string) bool {
		isOwn := slices.Contains(mode.Features, item[1:])
		if isOwn {
			keeps = item[0] == '+'
		}
		return isOwn
	})
	value := mode.Flushed
	if keeps {
		value = mode.Kept
	}
	c.setString(c.function.Value, mode.Keys[0], value)
	return features
}

func splitFeatures(list string) []string {
	return strings.FieldsFunc(list, func(r rune) bool { return r == ',' })
}
