package tests

import (
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"
)

// TestNeovim drives the language server from a real editor, which is set up as the manual says.
func TestNeovim(t *testing.T) {
	if exec.Command("nvim", "--clean", "--headless", "-c", `if !has("nvim-0.11") | cquit | endif`, "-c", "quit").Run() != nil {
		t.Skip("needs Neovim 0.11 or later")
	}
	manual, err := os.ReadFile("../docs/editors.md")
	if err != nil {
		t.Fatal(err)
	}
	script, err := filepath.Abs("testdata/neovim.lua")
	if err != nil {
		t.Fatal(err)
	}
	home := t.TempDir()
	setup := regexp.MustCompile("(?s)```lua\n(.*?)```").FindSubmatch(manual)[1]
	if err := os.WriteFile(filepath.Join(home, "init.lua"), setup, 0o666); err != nil {
		t.Fatal(err)
	}
	ctx, cancel := context.WithTimeout(t.Context(), 5*time.Minute)
	defer cancel()
	nvim := exec.CommandContext(ctx, "nvim", "--clean", "--headless", "-n", "-u", "init.lua", "-l", script)
	nvim.Dir, nvim.Env = home, append(os.Environ(), "XDG_STATE_HOME="+home, "XDG_CACHE_HOME="+home)
	if out, err := nvim.CombinedOutput(); err != nil || !strings.Contains(string(out), "all done") {
		t.Fatalf("%v\n%s", err, out)
	}
}
