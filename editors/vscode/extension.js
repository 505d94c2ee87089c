// Starts `llvet lsp`, which does all the work.

const vscode = require("vscode");
const { LanguageClient } = require("vscode-languageclient/node");

let client;

async function start() {
  const command = vscode.workspace.getConfiguration("llvet").get("path");
  client = new LanguageClient("llvet", { command, args: ["lsp"] }, { documentSelector: [{ language: "llvm" }] });
  try {
    await client.start();
  } catch {
    offerSettings(`"${command} lsp" did not start. Install llvet, or set llvet.path to it.`);
  }
}

async function offerSettings(message) {
  if (await vscode.window.showErrorMessage(message, "Open settings")) {
    await vscode.commands.executeCommand("workbench.action.openSettings", "llvet.path");
  }
}

async function stop() {
  if (client?.isRunning()) {
    await client.stop();
  }
}

async function restart() {
  await stop();
  await start();
}

exports.activate = (context) => {
  context.subscriptions.push(
    vscode.commands.registerCommand("llvet.restart", restart),
    vscode.workspace.onDidChangeConfiguration((change) => change.affectsConfiguration("llvet.path") && restart()),
  );
  return start();
};

exports.deactivate = stop;
