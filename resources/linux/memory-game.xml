<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-memorydeck">
    <comment>Memory Game deck</comment>
    <comment xml:lang="de">Memospiel-Kartensatz</comment>
    <comment xml:lang="es">Mazo del Juego de memoria</comment>
    <comment xml:lang="fr">Paquet du Jeu de mémoire</comment>
    <comment xml:lang="pt_BR">Baralho do Jogo da Memória</comment>
    <comment xml:lang="uk">Колода гри «Знайди пару»</comment>
    <comment xml:lang="ar">مجموعة لعبة الذاكرة</comment>
    <comment xml:lang="zh_CN">记忆翻牌牌组</comment>
    <sub-class-of type="application/zip"/>
    <icon name="memory-game"/>
    <glob pattern="*.memorydeck"/>
  </mime-type>
  <mime-type type="application/x-memorybackup">
    <comment>Memory Game backup</comment>
    <comment xml:lang="de">Memospiel-Sicherung</comment>
    <comment xml:lang="es">Copia del Juego de memoria</comment>
    <comment xml:lang="fr">Sauvegarde du Jeu de mémoire</comment>
    <comment xml:lang="pt_BR">Backup do Jogo da Memória</comment>
    <comment xml:lang="uk">Резервна копія гри «Знайди пару»</comment>
    <comment xml:lang="ar">نسخة احتياطية من لعبة الذاكرة</comment>
    <comment xml:lang="zh_CN">记忆翻牌备份</comment>
    <sub-class-of type="application/zip"/>
    <icon name="memory-game"/>
    <glob pattern="*.memorybackup"/>
  </mime-type>
</mime-info>
