package conform

import (
	"fmt"
	"os"
	"path/filepath"

	"github.com/llvet/llvet/generated/release"
)

// Write puts the cases of a release into a new or empty folder, with a
// verdicts.tsv whose columns are file, releases, verdict, line and message. The
// line is 0, and the message is the id of the rule that the case breaks.
func Write(folder string, r release.Release, all []Case) error {
	if err := os.MkdirAll(folder, 0o777); err != nil {
		return err
	}
	if entries, err := os.ReadDir(folder); err != nil {
		return err
	} else if len(entries) > 0 {
		return fmt.Errorf("%s is not empty; name a new folder for the cases", folder)
	}
	table := []byte("file\treleases\tverdict\tline\tmessage\n")
	for _, c := range all {
		if err := os.WriteFile(filepath.Join(folder, c.Name), []byte(c.Module), 0o666); err != nil {
			return err
		}
		table = fmt.Appendf(table, "%s\t%v\t%s\t0\t%s\n", c.Name, r, c.Verdict, c.Rule)
	}
	return os.WriteFile(filepath.Join(folder, "verdicts.tsv"), table, 0o666)
}
