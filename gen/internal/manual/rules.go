package manual

import (
	"fmt"
	"slices"
	"strings"

	"github.com/llvet/llvet/gen/internal/model"
)

const rulesIntro = `# Rules

` + "`llvet explain RULE`" + ` shows a module that breaks a rule and one that does not.

| severity | LLVM | verdict |
|---|---|---|
| error | refuses the module | invalid |
| debug-info | throws the module's debug info away | debug-info-dropped |
| warning | accepts the module | valid |

Three ids are about llvet and give the verdict unchecked: ` + "`unreadable`, `limit` and `internal`" + `.
`

func rules(s *model.Spec) string {
	var out strings.Builder
	out.WriteString(rulesIntro)
	family := ""
	for _, pack := range s.Packs {
		for _, rule := range pack.Rules {
			if pack.Family(rule) != family {
				family = pack.Family(rule)
				fmt.Fprintf(&out, "\n## %s\n\n| rule | severity | releases | what must hold |\n|---|---|---|---|\n", family)
			}
			var severities []string
			for _, check := range rule.Variants {
				if !slices.Contains(severities, check.Severity) {
					severities = append(severities, check.Severity)
				}
			}
			if rule.OptIn {
				severities = append(severities, "off by default")
			}
			fmt.Fprintf(&out, "| `%s` | %s | %s | %s |\n", rule.ID, strings.Join(severities, ", "), span(s, rule.AllReleases()), cell(rule.Summary))
		}
	}
	return out.String()
}

// span spells a set of releases, leaving out those in which no module is checked.
func span(s *model.Spec, set model.Releases) string {
	set >>= len(s.Historic)
	return set.Spell(s.Supported)
}

// cell makes text fit into a table.
func cell(text string) string {
	parts := strings.Split(strings.ReplaceAll(strings.Join(strings.Fields(text), " "), "|", `\|`), "`")
	for i := 0; i < len(parts); i += 2 {
		parts[i] = strings.NewReplacer("<", `\<`, "*", `\*`).Replace(parts[i])
	}
	return strings.Join(parts, "`")
}
