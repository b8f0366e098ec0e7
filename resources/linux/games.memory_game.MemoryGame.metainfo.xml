<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>games.memory_game.MemoryGame</id>
  <name>Memory Game</name>
  <summary>A game of pairs for mouse, keyboard and screen reader</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>Turn two cards and find those that match: alone, with up to three others, or against a computer that plays fair.</p>
    <p>Play with emoji, letters and sums, or drop your own photos or a word list on the window. Everything works by keyboard and is spoken by a screen reader.</p>
  </description>
  <launchable type="desktop-id">memory-game.desktop</launchable>
  <provides>
    <binary>memory-game</binary>
  </provides>
  <supports>
    <control>keyboard</control>
    <control>pointing</control>
  </supports>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="1.0.0" date="2026-12-25"/>
  </releases>
</component>
