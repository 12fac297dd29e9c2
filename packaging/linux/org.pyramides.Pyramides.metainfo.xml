<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.pyramides.Pyramides</id>
  <name>Pyramides</name>
  <summary>Two family table games of ancient Egypt</summary>
  <summary xml:lang="fr">Deux jeux de société de l’Égypte ancienne</summary>
  <developer_name>The Pyramides authors</developer_name>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT AND OFL-1.1 AND Apache-2.0</project_license>
  <description>
    <p>Ramsès is a memory game of sliding pyramids, and Pyramidsis a duel of stacked cards. Play them around one screen, or against four computer characters.</p>
    <p xml:lang="fr">Ramsès est un jeu de mémoire aux pyramides qui glissent, et Pyramidsis un duel de cartes empilées. On y joue autour d’un même écran, ou contre quatre personnages.</p>
    <p>Lessons and a voice let a child who cannot read play alone. Every move is saved. Phones and tablets can join a table, with no account, and nothing connects until somebody asks.</p>
    <p xml:lang="fr">Des leçons et une voix permettent à un enfant qui ne sait pas lire de jouer seul. Chaque coup est enregistré, et rien ne passe par le réseau.</p>
  </description>
  <launchable type="desktop-id">org.pyramides.Pyramides.desktop</launchable>
  <provides>
    <binary>pyramides</binary>
    <binary>pyramides-cli</binary>
  </provides>
  <supports>
    <control>pointing</control>
    <control>touch</control>
    <control>keyboard</control>
    <control>gamepad</control>
  </supports>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="0.1.0" date="2026-12-25"/>
  </releases>
</component>
