// The game joins all scripts of this folder into one, with this file last. So a browser that is too old for
// any of them runs none, and shows the plain list.

document.documentElement.classList.add("plays");
addEventListener("DOMContentLoaded", () => {
    try {
        new Session(readDeck());
        byId("list").remove();
    } catch (error) {
        document.documentElement.classList.remove("plays");
        throw error;
    }
});
